"""Keyboard layouts for the fake screen: what the digit row and the three letter rows type."""

PLACES = "1234567890 qwertyuiop asdfghjkl zxcvbnm"
TYPED = {
    "us": PLACES,
    "fr": "&é\"'(-è_çà azertyuiop qsdfghjkl wxcvbn,",
    "de": "1234567890 qwertzuiop asdfghjkl yxcvbnm",
    "dvorak": "1234567890 ',.pyfgcrl aoeuidhtn ;qjkxbm",
    "turkish f": "1234567890 fgğıodrnhp uieaütkml jövcçzs",
    "ru": "1234567890 йцукенгшщз фывапролд ячсмить",
    "ua": "1234567890 йцукенгшщз фівапролд ячсмить",
    "gr": "1234567890 ;ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "il": "1234567890 /'קראטוןםפ שדגכעיחלך זסבהנמצ",
}
LAYOUTS = {
    name: {place: typed for place, typed in zip(PLACES, row, strict=True) if place != " "}
    for name, row in TYPED.items()
}
NOT_LATIN = ["ru", "ua", "gr", "il"]
