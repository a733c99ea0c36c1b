from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth import authenticate, password_validation
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from metagame.accounts import slips
from metagame.accounts.models import FailedSignIn, Slip, User
from metagame.tables import NAME_LENGTH
from metagame.text import fold

TRIES = 10
TRIES_FORGOTTEN_AFTER = timedelta(minutes=15)
USERNAME_LENGTH = 60
AS_TYPED = {"autocapitalize": "none", "spellcheck": "false"}


def username_field(**kwargs: Any) -> forms.CharField:
    widget = forms.TextInput({"autocomplete": "username", **AS_TYPED})
    return forms.CharField(label=_("Sign-in name"), max_length=USERNAME_LENGTH, widget=widget, **kwargs)


def password_field(label: Any, purpose: str, **kwargs: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": purpose})
    return forms.CharField(label=label, strip=False, max_length=1000, widget=widget, **kwargs)


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("The code on your slip"),
        max_length=40,
        widget=forms.TextInput(
            {"class": "code", "autocomplete": "off", "autocapitalize": "characters", "placeholder": "ABC-DEF-234"}
        ),
    )

    def clean_code(self) -> Slip:
        if slip := slips.find(self.cleaned_data["code"]):
            return slip
        raise forms.ValidationError(
            gettext("This code is mistyped, or has been used. Each works once; a master can give you a new one.")
        )


class PasswordSignInForm(forms.Form):
    username = username_field()
    password = password_field(_("Password"), "current-password")
    user: User

    def clean(self) -> None:
        if self.errors:
            return
        # A venue shares one address, so tries are counted by account.
        username = fold(self.cleaned_data["username"])[:NAME_LENGTH]
        FailedSignIn.objects.filter(at__lt=timezone.now() - TRIES_FORGOTTEN_AFTER).delete()
        # Counted before the slow check of the password, so that tries sent at once count too.
        attempt = FailedSignIn.objects.create(username=username)
        if FailedSignIn.objects.filter(username=username).count() > TRIES:
            attempt.delete()
            raise forms.ValidationError(gettext("Too many wrong passwords. Wait 15 minutes and try again."))
        user = authenticate(username=username, password=self.cleaned_data["password"])
        if not isinstance(user, User):
            raise forms.ValidationError(gettext("The name or the password is wrong."))
        attempt.delete()
        self.user = user


class CredentialsForm(forms.Form):
    """Sets a login's sign-in name and password."""

    username = username_field()
    old_password = password_field(_("Present password"), "current-password")
    password = password_field(_("New password"), "new-password", help_text=_("Eight characters or more."))

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data, initial={"username": user.username})
        self.user = user
        # A player who forgot theirs comes back by a new slip, and must be able to set another.
        if not (user.is_organiser and user.pk and user.has_usable_password()):
            del self.fields["old_password"]

    def clean_username(self) -> str:
        username = fold(self.cleaned_data["username"])[:NAME_LENGTH]
        if User.objects.filter(username=username).exclude(pk=self.user.pk).exists():
            raise forms.ValidationError(gettext("Someone already signs in with that name."))
        return username

    def clean_old_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["old_password"]):
            raise forms.ValidationError(gettext("That is not your present password."))

    def clean_password(self) -> str:
        password_validation.validate_password(self.cleaned_data["password"])
        return str(self.cleaned_data["password"])

    def save(self) -> User:
        self.user.username = self.cleaned_data["username"]
        self.user.name = self.cleaned_data.get("name", self.user.name)
        self.user.set_password(self.cleaned_data["password"])
        self.user.save()
        return self.user


class NewMasterForm(CredentialsForm):
    name = forms.CharField(label=_("Your name"), max_length=NAME_LENGTH, help_text=_("As players will see it."))
    field_order = ["name"]

    def __init__(self, name: str, data: Any = None) -> None:
        super().__init__(User(is_organiser=True), data)
        self.initial["name"] = name
        self.fields["password"].label = _("Password")


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What is the token for?"), max_length=NAME_LENGTH)
