from django.urls import path

from media.communities import api as communities_api
from media.communities import views as communities
from media.letters import api as letters_api
from media.letters import views as letters
from media.myths import api as myths_api
from media.myths import views as myths
from media.posts import api as posts_api
from media.posts import views as posts
from media.rating import api as rating_api
from media.rating import views as rating
from metagame.api.views import listings

pages = [
    path("news/", posts.news, name="news"),
    path("writing/", posts.writing, name="writing"),
    path("posts/<slug:post>/", posts.post, name="post"),
    path("posts/<slug:post>/edit/", posts.editor, name="edit-post"),
    path("posts/<slug:post>/preview/", posts.preview, name="preview-post"),
    path("posts/<slug:post>/history/", posts.history, name="post-history"),
    path("files/<slug:attachment>/", posts.attachment, name="attachment"),
    path("communities/", communities.communities, name="communities"),
    path("communities/<slug:community>/", communities.community, name="community"),
    path("communities/<slug:community>/wall/", communities.wall_paper, name="wall-paper"),
    path("press/", rating.ratings, name="press"),
    path("myths/", myths.myths, name="myths"),
    path("myths/<slug:myth>/", myths.myth, name="myth"),
    path("letters/", letters.letters, name="letters"),
    path("letters/<slug:holder>/", letters.correspondence, name="correspondence"),
]

api = [
    path("files/<slug:id>/", posts_api.Download.as_view()),
    *listings(
        {
            "communities": communities_api.Communities,
            "memberships": communities_api.Memberships,
            "posts": posts_api.Posts,
            "revisions": posts_api.Revisions,
            "comments": posts_api.Comments,
            "journalists": rating_api.Journalists,
            "rings": rating_api.Rings,
            "myths": myths_api.Myths,
            "myth-scores": myths_api.Scores,
            "myth-results": myths_api.Results,
            "myth-candidates": myths_api.Candidates,
            "myth-citations": myths_api.Citations,
            "letters": letters_api.Letters,
        }
    ),
]
