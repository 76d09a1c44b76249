"""Record files, as a test writes and reads them."""

import json

from shipadventure.records.format import encode_record


def write_records(path, records):
    path.write_bytes(b"".join(map(encode_record, records)))


def saved_fields(path):
    return json.loads(path.read_bytes())
