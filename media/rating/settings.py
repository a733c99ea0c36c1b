from django.utils.translation import gettext_lazy as _

from metagame.games.settings import Setting, settings, whole_setting
from metagame.workbook import cells

USUAL_EMPTY_PHRASES = (
    "plus one, agree, agreed, I agree, yes, true, this, same, cool, nice, good, great, wow, lol, like, thanks, "
    "плюс, плюс один, плюсую, согласен, согласна, ага, угу, нет, точно, класс, круто, "
    "супер, огонь, норм, лол, лайк, спасибо"
)


def read_phrases(text: str) -> str:
    return ", ".join(cells.names(text.replace("`", "")))


COMMENTERS = whole_setting(
    "commenters_a_point", 5, "M5", _("Different commenters for a rating point"), low=1, high=1000
)
FEWEST_LETTERS = whole_setting("comment_letters", 3, "M6", _("Fewest letters in a comment that counts"), high=1000)
EMPTY_PHRASES = settings.add(
    Setting("empty_phrases", USUAL_EMPTY_PHRASES, "M6", _("Empty phrases, separated by commas"), read_phrases)
)
RING_ARTICLES = whole_setting("ring_articles", 2, "M6", _("Articles commented on that make a link of a ring"), low=1)
INTERVIEW_RATING = whole_setting("interview_rating", 3, "M7", _("Rating from which an interview's guest claims more"))
