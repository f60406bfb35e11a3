"""The usual headers of a designer's table, and the place on a piece that each one fills."""

from collections.abc import Iterable

from rtw_print.source.records import NAME_COLUMNS, bare_key

# Each role goes to the first of its headers that the table has.
HEADERS = {
    "name": NAME_COLUMNS,
    "cost": ("cost",),
    "type": ("type",),
    "color": ("color", "colour"),
    "image": ("image", "art", "picture", "artwork", "illustration"),
    "icon": ("icon", "symbol", "shape"),
    "subtitle": ("subtitle", "title"),
    "text": ("text", "description", "effect", "ability", "rules", "rules_text", "card_text"),
    "flavor": ("flavor", "flavour", "flavor_text", "flavour_text", "quote", "lore", "quip", "snark"),
    "back": ("back", "back_text", "back_image", "back_art"),
    "copies": ("copies", "qty", "quantity", "count", "in_deck", "no_in_deck", "number_in_deck", "deck_count"),
}
# Any row may have these, and they say nothing of how it plays.
BUILT_IN_COLUMNS = ("id", "name", "plural", "provisional")
CARDS_ONLY = ("cost", "subtitle", "text", "flavor")
# The same in German, French, Spanish, Italian, Portuguese, Dutch, Polish and Russian.
# A color column is left out, since its cells would not be English color names.
_TRANSLATIONS = {
    "name": "titel nom titre nombre título nome titolo naam nazwa название имя",
    "cost": "kosten coût coste costo custo koszt стоимость цена",
    "type": "typ tipo тип",
    "image": "bild imagen immagine imagem afbeelding obraz изображение картинка",
    "text": "beschreibung effekt texte effet texto descripción efecto testo descrizione descrição tekst opis текст",
    "back": "rückseite dos verso reverso retro achterkant rewers оборот",
    "copies": "anzahl quantité exemplaires cantidad copias quantità copie quantidade cópias aantal ilość количество",
}
_PRIVATE = """notes note comments comment remarks remark todo notizen notiz kommentar bemerkung bemerkungen anmerkung
anmerkungen remarque remarques commentaire commentaires notas comentarios commenti comentários opmerking opmerkingen
notatki uwagi заметки комментарий примечание"""


def keys_for(role: str, keys: Iterable[str]) -> list[str]:
    """Those of a table's keys that could fill the role, likeliest first."""
    usual = (*HEADERS[role], *_TRANSLATIONS.get(role, "").split())
    ranks = {}
    for key in keys:
        if (bare := key if key in usual else bare_key(key)) in usual:
            # "Card Name" is the name, even beside a "Title". For any other role, an exact header comes first.
            ranks[key] = role != "name" and bare != key, usual.index(bare), bare != key
    return sorted(ranks, key=ranks.__getitem__)


def is_private(key: str) -> bool:
    """Such as notes, or designer_comments."""
    return key.rpartition("_")[2] in _PRIVATE.split()
