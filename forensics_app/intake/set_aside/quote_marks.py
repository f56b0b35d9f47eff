"""How mail programs, in their several languages, announce another person's message."""

from forensics_app.intake.patterns import lazy_pattern

LONGEST = 400  # characters in a line that a program wrote

# "-----Original Message-----" and its kin. The words alone, without a rule, are just words.
_ORIGINAL = (
    r"original (?:message|appointment|e-?mail)|reply message|reply separator|message d['’]origine"
    r"|(?:ursprüngliche nachricht|original-?nachricht)|message original|mensaje original"
    r"|messaggio originale|mensagem original|oorspronkelijk bericht|ursprungligt meddelande"
    r"|oprindelig meddelelse|opprinnelig melding|alkuperäinen viesti|oryginalna wiadomość"
    r"|původní (?:zpráva|e-?mail)|исходное сообщение|原始邮件|元のメッセージ"
)
_FORWARDED = (
    r"forwarded (?:message|by)|weitergeleitete? (?:nachricht|von)|message (?:transféré|réexpédié)"
    r"|mensaje reenviado|messaggio inoltrato|mensagem (?:re)?encaminhada|doorgestuurd bericht"
    r"|vidarebefordrat (?:meddelande|brev|mejl)|пересылаемое сообщение|转发的?邮件|転送メッセージ"
    r"|treść przekazanej wiadomości|wiadomość przekazana|videresendt (?:melding|meddelelse|besked)"
    r"|message transmis|mesaj redirec[țţ]ionat|továbbított üzenet|přeposlaná zpráva"
    r"|välitetty viesti|[iİ]letilen (?:ileti|mesaj)|перенаправленное сообщение"
    r"|pesan yang diteruskan"
)
ORIGINAL = lazy_pattern(
    rf"(?i)[-‐_=]{{2}} ?(?:{_ORIGINAL})\s*(?:[-‐_=]{{2}}|$)"
    r"|^-{3,} .{1,150} (?:wrote|schrieb|a écrit|escribió) ?:? ?-{3,}$"
)
FORWARDED = lazy_pattern(
    rf"(?i)[-_=]{{2}} ?(?:{_FORWARDED})\b(?:.*[-_=]{{2}}|.*\d|\s*$)"
    rf"|^(?:begin|anfang der|début du|inicio del|inizio|início da) (?:{_FORWARDED})\s?:$"
    r"|^anfang der weitergeleiteten (?:nachricht|e.mail):$|^note: forwarded message attached"
)
UNRULED = lazy_pattern(rf"(?i)(?:{_ORIGINAL}|{_FORWARDED}) ?:?")  # counts only above headers
FORWARD_END = lazy_pattern(r"(?i)-{2,} ?end (?:of )?forwarded message")

# "On Monday, Lee wrote:"
WROTE = lazy_pattern(
    r"(?i)(?:\b(?:wrote|writes|a écrit|escribió|escreveu|ha scritto|kirjoitti|napisał|pisze|yazdı"
    r"|написал|пишет|έγραψε)(?:\(\w\)|а|a)?|写道|작성|書きました)\s?[:：]$"
    r"|\b(?:schrieb|schreef|skrev|napsal)\b.*:$"
    r"|\bwrote on .*\d.*:$|^(?:quoting|zitat von) .*@.*:$"
)
WROTE_OPENING = lazy_pattern(
    r"(?:-+ ?)?(?:On|At|Am|Le|El|Em|Il|Op|Den|På|W dniu|Dne|In a message) "
)
NARRATED = lazy_pattern(r"(?i)(?<!, )\b(?:I|we|you|he|she|they) wrote|\bschrieb (?:ich|er|sie)\b")
GROUPWISE = lazy_pattern(r">>> .*\d:\d\d.* >>>$")

_HEADERS = {
    "from": "from|von|de|da|van|från|fra|od|nadawca|от|lähettäjä|feladó|kimden|από|من|מאת|发件人"
    "|差出人|보낸 사람",
    "to": "to|an|à|a|para|pour|aan|till|til|do|komu|adresat|кому|vastaanottaja|címzett|kime|προς"
    "|إلى|אל|收件人|宛先|받는 사람",
    "copy": "cc|bcc|kopie|copie|copia|kopia|копия|抄送|reply-to|sent by|importance|attachments",
    "date": "date|sent|datum|gesendet|envoyé|envoyé le|fecha|enviado|enviado el|enviada|enviada em"
    "|data|inviato|verzonden|skickat|sendt|wysłano|odesláno|отправлено|дата|lähetetty|küldve"
    "|gönderildi|στάλθηκε|تم الإرسال|נשלח|发送时间|送信日時|보낸 날짜",
    "subject": "subject|subj|betreff|objet|sujet|asunto|assunto|oggetto|onderwerp|ämne|emne|temat"
    "|předmět|тема|aihe|tárgy|konu|θέμα|الموضوع|נושא|主题|件名|제목",
    "re": "re",
}
HEADER = lazy_pattern(
    r"(?i)\*?(?:" + "|".join(f"(?P<{k}>{v})" for k, v in _HEADERS.items()) + r")\s?[:：]"
)
LATER_HEADER = lazy_pattern(rf"(?i)[\r\n][ \t]*\*?(?:{_HEADERS['subject']}|re|cc)\s?[:：]")

_FACE = r"[:;=]['^-]?(?:[()\[\]{}|/\\<>@*]|[DPpOoCcSsXx3]+\b)|[._]+(?:[<>]|&[lg]t;)"
# "More than": a rating, or a bare amount. A longer line that opens with a number may be quoted.
_AMOUNT = (
    r" [$£€]?\d+(?:[.,]\d+)*(?i:\+? ?(?:stars?\b|★|out of \d|/ ?(?:5|10)\b(?!/))"
    r"|(?: ?(?:%|[kx]|times|(?:sec|second|min|minute|hour|hr|day|week|month|year|mile)s?"
    r"|km|kg|lbs?|[mgt]b))[.!]*$)| [$£€]\d[\d.,]*$"
)
FACE = lazy_pattern(rf"(?:>|&gt;)(?:{_FACE})")
QUOTED_LINE = lazy_pattern(rf"(?:>|&gt;)(?!!.*!(?:<|&lt;)|{_FACE}|{_AMOUNT}|=|[$£€]?\d|$)")
# A few words between rules. Above a sender, they announce a forward in any language.
RULED_TITLE = lazy_pattern(r"-{4,} ?[^\W\d_][^-\n]{3,60}-{4,}")
RULE = lazy_pattern(r"[-_=*~]{5,}$")
BLOCK_TITLE = lazy_pattern(r"[-_=*~]{5,}|-{3,}[^-]{1,60}-{3,}")
ADDRESS = lazy_pattern(r"\w@[\w-]+\.\w")
BRACKETED_ADDRESS = lazy_pattern(r"[<(\[]\W{0,3}[^\s<>]{1,80}@[^\s<>]{1,80}\s?[>)\]]")
CLOCK = lazy_pattern(r"\d:\d\d")
LOCAL_CLOCK = lazy_pattern(r"\d:\d\d|\s\d\d?[.h]\d\d(?![.\d])")
YEAR = lazy_pattern(r"(?<![\d.,][\d,])(?:19|20)\d\d(?!\d)|\d([/.-])\d\d?\1\d\d")
# Lotus Notes puts the sender and this stamp above the headers, with no "From:".
LOTUS_STAMP = lazy_pattern(
    r"(?:\d\d?[/.]\d\d?[/.]\d{2,4},? +|^)\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?(?: [A-Z]{3})?$"
)
FIRM = lazy_pattern(r"[A-Z][^.?!]{0,60} (?:Corp|Inc|Ltd|LLC|LLP|plc|GmbH)\.?")
