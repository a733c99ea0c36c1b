from django.utils.translation import gettext as _

from economy.contracts.bots import sign
from economy.patents.queries import patents
from metagame.people.models import Certificate
from metagame.rehearsal.play import Play, bot
from universities.campus.queries import standing_universities
from universities.courses import queries


@bot(order=14)
def grade_courses(play: Play) -> None:
    certified = Certificate.objects.filter(game=play.game, kind=Certificate.EXPERT).select_related("character")
    graders = [play.master, *(play.viewer(each.character) for each in play.some(certified.order_by("pk"), 1))]
    for course in queries.gradable(play.master).filter(quality=None):
        able = [grader for grader in graders if queries.gradable(grader).filter(pk=course.pk).exists()]
        quality = play.random.choice([0, 1, 1, 1, 2, 2])
        play.do(play.random.choice(able), "universities.grade_course", course=course, quality=quality)


@bot(order=40)
def publish_courses(play: Play) -> None:
    plan = _("The course covers how it works, what it costs to build, and the mistakes that beginners make.")
    for course in queries.courses(play.master).filter(published_day=None, ended=False):
        if author := play.acting_for(course.author_id):
            play.do(
                author, "universities.publish_course", course=course, text=f"{course.technology.description}\n\n{plan}"
            )


@bot(order=78)
def offer_courses(play: Play) -> None:
    courses = queries.courses(play.master)
    spent = list(courses.filter(opened_tact=play.game.tact).values_list("technology", flat=True))
    for university in play.some(standing_universities(play.master), 1):
        taught = courses.filter(university=university, ended=False).values("technology")
        on_offer = patents(play.master).exclude(technology__in=taught).exclude(technology__in=spent)
        rector = play.acting_for(university.pk)
        for patent in play.some(on_offer.exclude(holder=university), 1) if rector else []:
            assert rector
            spent.append(patent.technology_id)
            fee = play.random.randrange(10, 50, 5)
            if draft := play.do(rector, "universities.draft_course", university=university, patent=patent, fee=fee):
                sign(play, rector, university, draft.id)
