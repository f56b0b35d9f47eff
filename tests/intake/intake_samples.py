"""Small files of every format, built from the text that they should be read as."""

import io
import struct
import zipfile
from email.message import EmailMessage
from xml.sax.saxutils import escape, quoteattr

PAT = "Pat Example <pat@example.com>"
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
SHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return stream.getvalue()


def mail(text, sender=PAT, subtype="plain", **headers):
    message = EmailMessage()
    message["From"] = sender
    message["Date"] = "Tue, 04 May 2021 08:30:00 +0100"
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    message.set_content(text, subtype=subtype)
    return message


def eml(text, sender=PAT, subtype="plain", **headers):
    return mail(text, sender, subtype, **headers).as_bytes()


def mbox(*mails):
    return b"".join(b"From - Tue May  4 08:30:00 2021\n" + one + b"\n" for one in mails)


def run(text):
    return f'<w:r><w:t xml:space="preserve">{escape(text)}</w:t></w:r>'


def docx(body, doctype="", **parts):
    members = {"[Content_Types].xml": "<Types/>"}
    for name, inner in {"document": f"<w:body>{body}</w:body>", **parts}.items():
        members[f"word/{name}.xml"] = f'{doctype}<w:{name} xmlns:w="{WORD}">{inner}</w:{name}>'
    return zipped(members)


def odt(body):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "text")
    )
    content = f"<office:body><office:text>{body}</office:text></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f"<office:document-content {spaces}>{content}</office:document-content>",
        }
    )


def xlsx(**sheets):
    members, listed, related = {"[Content_Types].xml": "<Types/>"}, "", ""
    for number, (name, rows) in enumerate(sheets.items(), 1):
        cells = "".join(
            f'<row r="{row}">'
            + "".join(_cell(f"{'ABCDEFG'[i]}{row}", value) for i, value in enumerate(values))
            + "</row>"
            for row, values in enumerate(rows, 1)
        )
        members[f"xl/worksheets/sheet{number}.xml"] = (
            f'<worksheet xmlns="{SHEET}"><sheetData>{cells}</sheetData></worksheet>'
        )
        listed += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
        related += (
            f'<Relationship Id="r{number}" Type="{RELATIONS}/worksheet" '
            f'Target="worksheets/sheet{number}.xml"/>'
        )
    members["xl/workbook.xml"] = (
        f'<workbook xmlns="{SHEET}" xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>'
    )
    members["xl/_rels/workbook.xml.rels"] = f"<Relationships>{related}</Relationships>"
    members["_rels/.rels"] = (
        f'<Relationships><Relationship Id="r1" Type="{RELATIONS}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>'
    )
    return zipped(members)


def _cell(at, value):
    if isinstance(value, str):
        return f'<c r="{at}" t="inlineStr"><is><t xml:space="preserve">{escape(value)}</t></is></c>'
    return f'<c r="{at}"><v>{value}</v></c>'


def pdf(*pages, password=None, algorithm="AES-128"):
    from pypdf import PdfWriter
    from pypdf.generic import DictionaryObject, NameObject, StreamObject

    def dictionary(**entries):
        return DictionaryObject(
            {
                NameObject(f"/{key}"): NameObject(f"/{value}") if isinstance(value, str) else value
                for key, value in entries.items()
            }
        )

    writer = PdfWriter()
    font = dictionary(Type="Font", Subtype="Type1", BaseFont="Courier", Encoding="WinAnsiEncoding")
    for text in pages:
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = dictionary(Font=dictionary(F=font))
        lines = (f"<{line.encode('cp1252').hex()}> Tj 0 -14 Td" for line in text.splitlines())
        content = StreamObject()
        content.set_data(f"BT /F 11 Tf 50 800 Td {' '.join(lines)} ET".encode())
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner", algorithm=algorithm)
    stream = io.BytesIO()
    writer.write(stream)
    return stream.getvalue()


def rtf(text):
    units = struct.unpack(f"<{len(text.encode('utf-16-le')) // 2}h", text.encode("utf-16-le"))
    body = "".join(chr(unit) if 32 <= unit < 92 else f"\\u{unit}?" for unit in units)
    return ("{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0 Arial;}}\\f0 " + body + "\\par}").encode()


def sms(*elements):
    return f"<?xml version='1.0' encoding='UTF-8' ?>\n<smses>{''.join(elements)}</smses>".encode()


def text_message(body, kind=1, address="+447700900123", name="Pat Example"):
    return (
        f'<sms address="{address}" date="1620113400000" type="{kind}" body={quoteattr(body)} '
        f'contact_name="{name}" />'
    )


def typed(key, value):
    """The type and bytes of one of Outlook's properties. Only RTF and HTML bodies are binary."""
    if isinstance(value, int):
        return 0x03, struct.pack("<I", value)
    if isinstance(value, str):
        return 0x1F, value.encode("utf-16-le")
    return 0x102 if key in (0x1009, 0x1013) else 0x1E, value


def msg(properties):
    """An Outlook message with these properties, by their ids."""
    streams, table = {}, bytes(32)
    for key, value in properties.items():
        kind, data = typed(key, value)
        if not isinstance(value, int):
            streams[f"__substg1.0_{key:04X}{kind:04X}"] = data
            data = struct.pack("<I", len(data))
        table += struct.pack("<HHI8s", kind, key, 6, data)
    return ole({"__properties_version1.0": table, **streams})


def ole(streams):
    """A compound file (MS-CFB) of small streams: one sector of each table, then the rest."""
    end, free = 0xFFFFFFFE, 0xFFFFFFFF

    def entry(name, kind, right, child, start, size):
        spelt = (name + "\0").encode("utf-16-le")
        layout = "<64sHBBIII36xIQ"
        return struct.pack(layout, spelt, len(spelt), kind, 1, free, right, child, start, size)

    def padded(data, size):
        return data + bytes(-len(data) % size)

    def chain(first, length):
        return [*range(first + 1, first + length), end]

    def sector(numbers):
        return struct.pack("<128I", *numbers, *[free] * (128 - len(numbers)))

    small, small_table, entries = b"", [], b""
    for number, (name, data) in enumerate(streams.items(), 1):
        right = number + 1 if number < len(streams) else free
        entries += entry(name, 2, right, free, len(small_table), len(data))
        small_table += chain(len(small_table), len(padded(data, 64)) // 64)
        small += padded(data, 64)
    listing = len(streams) // 4 + 1
    directory = padded(entry("Root Entry", 5, free, 1, 2 + listing, len(small)) + entries, 512)
    small = padded(small, 512)
    table = [0xFFFFFFFD, end, *chain(2, listing), *chain(2 + listing, len(small) // 512)]
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H6x9I109I", 62, 3, 0xFFFE, 9, 6, 0, 1, 2, 0, 4096, 1, 1, end, 0, 0, *[free] * 108
    )
    return header + sector(table) + sector(small_table) + directory + small
