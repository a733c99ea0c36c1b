"""A game in mid-play that has one of everything, so that every page has something to draw."""

import csv
import io
from contextlib import contextmanager

from django.apps import apps
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from PIL import Image

from economy.models import Clause, Contract, Enterprise, Patent, Region, Technology
from media.models import Attachment, Comment, Community, Myth, Post
from metagame.models import CalendarLink, Character, Master, Office, Sitting, User
from tests.world import ANNA, CENTRAL, COMPANY, ILYA, MASTER, MAYOR, PRESIDENT, PYOTR, URAL, VERA, World, first_tacts
from universities.models import Course

HOSTILE = """<script>1</script>a"onx="1'onx='<x-run>"""
HOSTILE_PROSE = f"{HOSTILE} [a](javascript:alert(1)) <javascript:alert(1)> ![b](/healthz) %(x)s {{0}}"
ROGUE, ROGUE_COMPANY = f"R {HOSTILE}", f"C {HOSTILE}"
ROGUE_LAND, ROGUE_SCHOOL, ROGUE_TECHNOLOGY = f"L {HOSTILE}", f"U {HOSTILE}", f"T {HOSTILE}"
FORMER, EXPERT, REMOVED, NEWCOMER = "Former Deputy", "The Expert", "Removed Author", "Newcomer"
UNPATENTED = "Cold fusion"
FAR_OFF = "2090-12-25T21:00:00+03:00"


def picture():
    content = io.BytesIO()
    Image.new("RGB", (4, 3)).save(content, "PNG")
    return SimpleUploadedFile("photo.png", content.getvalue())


def with_rows(sheets, **more):
    """The sheets with these rows added, and any new columns that they bring."""
    sheets = dict(sheets)
    for name, added in more.items():
        rows = [*csv.DictReader(io.StringIO(sheets.get(name, ""))), *added]
        text = io.StringIO()
        writer = csv.DictWriter(text, list(dict.fromkeys(column for row in rows for column in row)))
        writer.writeheader()
        writer.writerows(rows)
        sheets[name] = text.getvalue()
    return sheets


def territory(person, land, company, school, technology, text=""):
    """Rows for a character who has one of everything that a workbook can give."""
    place = {"latitude": 50, "longitude": 10}
    figures = {"size": "small", "product": technology, "lines": 1, "output": 90, "costs": 10}
    return {
        "cast": [{"character": person, "role": person, "player": person, "briefing": text, "money": 900}],
        "countries": [{"name": land, "head": person}],
        "regions": [{"name": land, "country": land, "head": person, "slots": 3, **place}],
        "organisations": [{"name": company, "kind": "company", "head": person}],
        "technologies": [{"name": technology, "description": text}],
        "patents": [{"technology": technology, "holder": person}],
        "enterprises": [{"name": company, "owner": company, "region": land, **figures}],
        "universities": [{"name": school, "region": land, "rector": person, "level": 2, "money": 5000}],
        "courses": [{"university": school, "technology": technology, "author": person, "quality": 1, "text": text}],
    }


def stage_sheets(name):
    rogue = territory(ROGUE, ROGUE_LAND, ROGUE_COMPANY, ROGUE_SCHOOL, ROGUE_TECHNOLOGY, HOSTILE_PROSE)
    return with_rows(
        with_rows(first_tacts(name.replace('"', "")), **rogue),
        cast=[{"character": each} for each in (FORMER, REMOVED, NEWCOMER)]
        + [{"character": EXPERT, "certificates": "expert"}],
        technologies=[{"name": UNPATENTED, "needs": ROGUE_TECHNOLOGY}],
        patents=[{"technology": "Lost art", "holder": REMOVED}],
        courses=[{"university": CENTRAL, "technology": "Lost art", "author": REMOVED, "quality": 1}],
        deputies=[{"organisation": COMPANY, "character": FORMER}],
    )


class Stage(World):
    def __init__(self, name="Stage"):
        self.sheets = stage_sheets(name)
        super().__init__(self.sheets)
        self.start()

    def api(self, path=""):
        return f"/api/v1/games/{self.game.uid}/{path}"

    def rows(self, model):
        return model.objects.filter(game=self.game_id).order_by("pk")

    def made(self, model, who, action, /, **fields):
        return model.objects.get(uid=self.do(who, action, **fields).id)

    def by_master(self, action, /, reason=HOSTILE, **fields):
        return self.do(MASTER, action, reason=reason, **fields)

    def add_master(self, name=HOSTILE):
        return Master.objects.create(game=self.game, user=User.objects.create(name=name, is_organiser=True))

    def office(self, character, organisation):
        return self.rows(Office).get(character__name=character, organisation__name=organisation)

    def draft(self, who=VERA, other=ILYA, title=HOSTILE, **terms):
        """With one payment in it."""
        contract = self.made(Contract, who, "economy.draft_contract", other=self.holder(other), title=title, **terms)
        giver = terms.get("acting_for") or self.holder(who)
        payment = {"giver": giver, "receiver": self.holder(other), "amount": 1, "when": "each_tact"}
        self.made(Clause, who, "economy.add_payment", contract=contract, **payment)
        return contract

    def sign(self, contract):
        """For every party, by its head."""
        contract.refresh_from_db()
        for party in contract.parties.all():
            head = party.holder.officers.filter(is_head=True).first()
            who = (head.character if head else party.holder).name
            self.do(who, "economy.sign_contract", contract=contract, acting_for=party.holder, version=contract.version)
        return contract

    def new_course(self, rector=PYOTR, university=URAL, technology=ROGUE_TECHNOLOGY):
        """Signed, and not yet published."""
        terms = {"university": self.holder(university), "patent": self.patent(technology), "fee": 1}
        return Course.objects.get(contract=self.sign(self.made(Contract, rector, "universities.draft_course", **terms)))

    def patent(self, technology):
        return self.rows(Patent).get(technology__name=technology)

    def play(self, person=ROGUE, land=ROGUE_LAND, school=ROGUE_SCHOOL, technology=ROGUE_TECHNOLOGY):
        """Leave one of each thing that players and masters make, around one person from `territory`."""
        holder, text = self.holder(person), HOSTILE_PROSE
        for other in (VERA, ANNA):
            self.do(person, "economy.transfer", to=self.holder(other), amount=1, note=HOSTILE)
            self.draft(person, other, text=text)
            self.sign(self.draft(person, other, text=text, is_public=True))
            self.by_master("metagame.add_relative", character=holder, relative=self.holder(other), description=HOSTILE)
        self.do(person, "universities.publish_course", course=self.new_course(technology=technology), text=text)
        for who in (person, VERA):
            self.do(who, "metagame.write_to_masters", text=text)
            asked = self.do(who, "metagame.write_to_masters", text=text)
            self.do(MASTER, "metagame.answer_request", request=asked.id, answer=text)
        self.do(person, "economy.apply_for_patent", technology=self.get(Technology, UNPATENTED), text=text)
        self.by_master("economy.fine", holder=holder, asset="influence", amount=500)
        self.by_master("economy.add_modifier", region=self.get(Region, land), revenue=5, tacts=9)
        self.by_master("universities.award_points", university=self.holder(school), science=1)
        self.by_master("metagame.grant_certificate", character=holder, kind=HOSTILE)
        self.do(MASTER, "metagame.publish_ruling", rule="G7", text=text)
        self.do(MASTER, "metagame.invite_master", name=HOSTILE)
        self.add_master()
        self.play_media(person)
        return self

    def play_media(self, person):
        holder, text = self.holder(person), HOSTILE_PROSE
        self.by_master("metagame.grant_certificate", character=holder, kind="journalist")
        masthead = {"name": f"N {person}", "ideology": HOSTILE, "motto": HOSTILE}
        paper = self.made(Community, person, "media.found_newspaper", **masthead)
        section = self.do(person, "media.add_section", community=paper, name=HOSTILE).id
        self.do(person, "media.add_member", community=paper, character=self.holder(VERA))
        sitting = self.plan(person, text=text)
        self.do(person, "metagame.invite_to_sitting", sitting=sitting, character=self.holder(VERA))
        self.do(ANNA, "metagame.answer_sitting", sitting=sitting)

        myth = self.made(Myth, MASTER, "media.add_myth", text=f"M {person}", author=holder)
        self.do(MASTER, "media.tie_news", myth=myth, title=HOSTILE, text=text)
        self.do(PRESIDENT, "media.propose_myth", text=f"P {person}")
        for voter in (person, VERA, ANNA):
            self.do(voter, "media.vote", myth=myth, is_true=True)

        about = {"section": section, "about": self.holder(VERA), "sitting": sitting, "cites": myth}
        article = self.write(person, paper, video_url="https://video.invalid/?a='onx='<x-run>", **about)
        self.attach(person, article, picture())
        self.attach(person, article, SimpleUploadedFile("""<x-run>a"onx="1.txt""", text.encode()))
        self.do(person, "media.edit_post", post=article, text=f"{text}\n\n{HOSTILE}")
        self.write(VERA, paper, publish=False)
        for reader in (VERA, ANNA, ILYA, MAYOR, PYOTR):
            self.comment(reader, article)
        self.do(person, "media.send_letter", to=self.holder(VERA), text=text)

    def write(self, who, community, title=HOSTILE, text=HOSTILE_PROSE, publish=True, **more):
        return self.made(
            Post, who, "media.write_post", community=community, title=title, text=text, publish=publish, **more
        )

    def attach(self, who, post, file, caption=HOSTILE):
        return self.made(Attachment, who, "media.attach_file", post=post, file=file, caption=caption)

    def comment(self, who, post, text=HOSTILE_PROSE):
        return self.made(Comment, who, "media.comment", post=post, text=text)

    def plan(self, who, title=HOSTILE, place=HOSTILE, starts_at=FAR_OFF, **more):
        details = {"kind": "meeting", "title": title, "place": place, "starts_at": starts_at}
        return self.made(Sitting, who, "metagame.plan_sitting", **details, **more)

    def community(self, organisation):
        return self.rows(Community).get(organisation__name=organisation)

    def feed(self, who):
        """The address of a new calendar feed."""
        self.do(who, "metagame.make_calendar_link")
        return f"/calendar/{self.rows(CalendarLink).get(user=self.user(who)).secret}.ics"

    def remove(self, name=REMOVED):
        self.by_master("metagame.remove_character", character=self.get(Character, name))

    @property
    def factory(self):
        return self.get(Enterprise, "Московский завод")

    @property
    def article(self):
        """The rogue's, as are the paper, the myth and the sitting that it leads to."""
        return self.rows(Post).filter(is_article=True, cites__isnull=False).first()

    @property
    def moscow(self):
        return self.rows(Region).get(treasury__officers__character__name=MAYOR)


@contextmanager
def undone():
    """Whatever the block writes is rolled back."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def stored():
    """Every row of every table but the sessions. Plain SQL, as tests take thousands of these."""
    tables = {}
    with connection.cursor() as cursor:
        for model in apps.get_models(include_auto_created=True):
            if model is not Session and model._meta.app_label not in ("auth", "contenttypes"):
                cursor.execute(f'SELECT * FROM "{model._meta.db_table}" ORDER BY 1')
                tables[model._meta.label] = cursor.fetchall()
    return tables


@contextmanager
def nothing_changes():
    before = stored()
    yield
    after = stored()
    assert [table for table in before if before[table] != after[table]] == []
