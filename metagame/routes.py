from django.urls import path

v = lambda r: None
urlpatterns = [
    path(f"g/<a>/{n}/", v, name=n)
    for n in [
        "home",
        "people",
        "inbox",
        "rulebook",
        "settings",
        "masters",
        "slips",
        "print-slips",
        "technologies",
        "contracts",
    ]
] + [
    path(f"g/<a>/{n}/<b>", v, name=n)
    for n in ["holder", "statement", "request", "ledger", "region", "enterprise", "contract", "course"]
]
