"""Where a table's opinions come from: this process, or engines over the protocol."""
