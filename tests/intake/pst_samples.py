"""A small Outlook data file, laid out as MS-PST describes the Unicode kind."""

import struct
import zlib
from itertools import accumulate, count

from intake_samples import typed

_STORE, _ROOT = 0x21, 0x122
_FOLDER, _MESSAGE, _HIERARCHY, _CONTENTS = 0x02, 0x04, 0x0D, 0x0E
_NAME = 0x3001
_HEADER_ROOM = 0x4600


def pst(folders):
    """`folders` maps each name to its messages' properties, or to further folders."""
    nodes, numbers = {_STORE: (0, _properties({_NAME: "Store"}))}, count(0x400)

    def add_folder(node, parent, name, held):
        nodes[node] = (parent, _properties({_NAME: name}))
        inner, messages = [], []
        for child in held:
            number = next(numbers) << 5
            if isinstance(held, dict):
                inner.append(number | _FOLDER)
                add_folder(inner[-1], node, child, held[child])
            else:
                messages.append(number | _MESSAGE)
                nodes[messages[-1]] = (node, _properties(child))
        nodes[node & ~31 | _HIERARCHY] = (0, _table(inner))
        nodes[node & ~31 | _CONTENTS] = (0, _table(messages))

    add_folder(_ROOT, _ROOT, "", {"Top of Outlook data file": folders})
    return _database(nodes)


def _heap(kind, allocations):
    """Allocation n, from 1, has the id n << 5. The first is the root."""
    ends = list(accumulate(map(len, allocations), initial=12))
    padding = bytes(ends[-1] % 2)
    header = struct.pack("<HBBI4x", ends[-1] + len(padding), 0xEC, kind, 1 << 5)
    index = struct.pack(f"<HH{len(ends)}H", len(allocations), 0, *ends)
    return header + b"".join(allocations) + padding + index


def _properties(values):
    records, stored = b"", []
    for key, value in sorted(values.items()):
        kind, data = typed(key, value)
        if not isinstance(value, int):
            stored.append(data)
            data = struct.pack("<I", len(stored) + 2 << 5)
        records += struct.pack("<HH", key, kind) + data
    return _heap(0xBC, [struct.pack("<4BI", 0xB5, 2, 6, 0, 2 << 5), records, *stored])


def _table(nodes):
    columns = struct.pack("<IHBBIHBB", 0x67F20003, 0, 4, 0, 0x67F30003, 4, 4, 1)
    about = struct.pack("<BB4HIII", 0x7C, 2, 8, 8, 8, 9, 2 << 5, 4 << 5 if nodes else 0, 0)
    tree = struct.pack("<4BI", 0xB5, 4, 4, 0, 3 << 5 if nodes else 0)
    index = b"".join(struct.pack("<II", node, row) for row, node in enumerate(nodes))
    rows = b"".join(struct.pack("<IIB", node, 0, 0xC0) for node in nodes)
    return _heap(0x7C, [about + columns, tree, *([index, rows] if nodes else [])])


def _crc(data):
    return zlib.crc32(data, 0xFFFFFFFF) ^ 0xFFFFFFFF


def _database(nodes):
    file, ids = bytearray(_HEADER_ROOM), count(4, 4)

    def signature(block):
        mixed = len(file) ^ block
        return (mixed >> 16 ^ mixed) & 0xFFFF

    def tree(kind, entries, level=0):
        most, above = 488 // len(entries[0]), []
        for start in range(0, len(entries), most):
            held, block = entries[start : start + most], next(ids)
            page = struct.pack("<488s4B4x", b"".join(held), len(held), most, len(held[0]), level)
            file.extend(bytes(-len(file) % 512))
            above.append(held[0][:8] + struct.pack("<QQ", block, len(file)))
            file.extend(
                page + struct.pack("<BBHIQ", kind, kind, signature(block), _crc(page), block)
            )
        return above[0][8:] if len(above) == 1 else tree(kind, above, level + 1)

    by_node, by_block = [], []
    for node, (parent, data) in sorted(nodes.items()):
        block = next(ids)
        by_node.append(struct.pack("<QQQI4x", node, block, 0, parent))
        by_block.append(struct.pack("<QQHH4x", block, len(file), len(data), 2))
        trailer = struct.pack("<HHIQ", len(data), signature(block), _crc(data), block)
        file.extend(data + bytes(-(len(data) + 16) % 64) + trailer)
    roots = tree(0x81, by_node) + tree(0x80, by_block)
    header = struct.pack(
        "<2sHHBB164x4xQ24x32sB3x4x256xB11x", b"SM", 23, 19, 1, 1, len(file), roots, 2, 0x80
    )
    file[:528] = (
        b"!BDN" + struct.pack("<I", _crc(header[:471])) + header + struct.pack("<I", _crc(header))
    )
    return bytes(file)
