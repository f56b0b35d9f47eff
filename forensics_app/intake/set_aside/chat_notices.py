"""What a messaging program writes under a person's name, in its several languages."""

from forensics_app.intake.lines import UNSEEN_MARKS
from forensics_app.intake.patterns import lazy_pattern
from forensics_app.intake.records import SetAside
from forensics_app.intake.spans import whole

SYSTEM = "system message"
AUTOMATIC = "automatic message"
REACTION = "reaction to another message"

_EVENT = lazy_pattern(
    r"(?i)\b(?:changed (?:the|this|their)|created (?:the )?group|security code|end-to-end"
    r"|den betreff|die gruppe|cambió el|creó el|a modifié|a créé)\b|\w (?:added|removed) \w"
)
_MOST_NAME_WORDS = 8
_FILE = r"(?P<file>\S[^\n]*\.\w{3,4})"
# An iPhone opens its own words, in whatever language, with a left-to-right mark.
_NOTICE = lazy_pattern(
    r"(?m)^\u200e?<(?![a-z])[^\W\d][^<>\n]*(?:\s|[^\0-~])[^<>\n]*>(?=\r?$)"  # <Media omitted>
    r"|^[^\n]* • \u200e[^\n]*|\u200e<[^<>\n]+>|(?<= )\u200e\w+(?: \w+){1,3}\Z"
    r"|(?i:<[^<>\n]*(?:omitted|edited|bearbeitet|edit[óa]|modifi[cé]|bewerkt|изменено|edytowan"
    r"|düzenlendi|diedit)[^<>\n]*>)"
    rf"|^\u200e?{_FILE} \([^()\n]*(?:attached|angehängt|adjunto|joint|anexado|allegato"
    r"|bijgevoegd)\)(?:\r?\n(?P=file)$)?"
    r"|^\u200e?[A-Z]{3}-\d{8}-WA\d+\.\w+ \([^()\n]+\)"
    r"|^\w+: https://maps\.google\.com/\?q=\S+"
)
_WHOLE_NOTICE = lazy_pattern(
    r"(?is)(?:(?:this message was deleted|you deleted this message)(?: (?:by|as) admin[^\n]*)?"
    r"|null|live location shared|live-standort (?:wird )?geteilt"
    r"|ubicación en tiempo real compartida"
    r"|localisation en direct partagée|localização em tempo real compartilhada"
    r"|posizione in tempo reale condivisa|live-?locatie gedeeld"
    r"|missed (?:group )?(?:voice|video) call|waiting for this message.*"
    r"|(?:image|video|audio|sticker|gif|document) omitted|messages and calls are end-to-end.*"
    r"|(?-i:[A-ZÀ-Ý]+ ?:\r?\n.*\nOP[A-ZÀ-Ý]+ ?: .*\(\d+ \w+\)|POLL:\r?\n.*|EVENT: .*\nEvent .*)"
    r"|diese nachricht wurde gelöscht|du hast diese nachricht gelöscht|verpasster \w+anruf"
    r"|se eliminó este mensaje|eliminaste este mensaje|este mensaje fue eliminado"
    r"|(?:video)?(?:ll|ch)amada (?:de \w+ )?perdida|(?:video)?chiamata (?:vocale )?persa"
    r"|ce message a été supprimé|vous avez supprimé ce message|appel \w+ manqué"
    r"|(?:esta )?mensagem (?:foi )?apagada|você apagou esta mensagem"
    r"|dit bericht is verwijderd|(?:u|je) hebt dit bericht verwijderd|gemiste \w+oproep"
    r"|questo messaggio è stato eliminato|hai eliminato questo messaggio"
    r"|данное сообщение удалено|вы удалили данное сообщение|bu mesaj(?: silindi|ı sildiniz)"
    r"|ta wiadomość została usunięta|pesan ini (?:telah )?dihapus"
    r"|anda (?:telah )?menghapus pesan ini|تم حذف هذه الرسالة)\.?"
)
# A phone that cannot send a reaction sends a text that quotes the message.
_REACTION = lazy_pattern(
    r"(?s)(?:Liked|Loved|Disliked|Laughed at|Emphasi[sz]ed|Questioned|Reacted \S+ to"
    r"|Removed an? [\w ]{1,20} from|[^\w\s\0-~]+ to|Gefällt(?: nicht)?:?|Le (?:gustó|encantó)"
    r"|A (?:aimé|adoré))\s"
    r"""(?:["“„«].*["”“»]|an? (?:image|movie|attachment))"""
)


def is_event(opening: str) -> bool:
    """Whether the words before a colon are no name, as in `Pat changed the subject to "Yard: …`."""
    inside_quotes = sum(map(opening.count, '"“”„«»')) % 2 == 1
    return inside_quotes or len(opening.split()) > _MOST_NAME_WORDS or bool(_EVENT.search(opening))


def is_reaction(text: str) -> bool:
    """Whether a text message only stands for a reaction, as in `Liked “…”`."""
    return _REACTION.fullmatch(text.strip()) is not None


def notices(text: str, iphone: bool) -> tuple[SetAside, ...]:
    """The parts of a WhatsApp message that the program wrote.

    On Android, a left-to-right mark may open a person's own words too.
    """
    found = tuple(SetAside(*notice.span(), SYSTEM) for notice in _NOTICE.finditer(text))
    marked = text.startswith("\u200e") and (iphone or text.count("\u200e") > 1)
    unknown = marked and not (found and found[0].start == 0)
    if unknown or _WHOLE_NOTICE.fullmatch(text.strip(UNSEEN_MARKS)):
        return whole(text, SYSTEM)
    return found
