from django.utils.translation import gettext_lazy as _

from metagame.games.settings import whole_setting

PROPOSAL_INFLUENCE = whole_setting("myth_proposal_influence", 5, "M8", _("Influence to hold to propose a myth"))
FEWEST_VOTES = whole_setting("myth_votes", 3, "M11", _("Fewest votes that give a myth a majority"), low=1)
FEWEST_ANSWERS = whole_setting("myth_answers", 5, "M12", _("Fewest scorable answers for a percentage"), low=1)
TOP_MYTHS = whole_setting("top_myths", 3, "M13", _("Myths that count as the top"), high=100)
