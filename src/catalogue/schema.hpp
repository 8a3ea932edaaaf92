#pragma once

#include "catalogue/database.hpp"

namespace gridpress {

/// The SQL that takes a catalogue from version N to N + 1, starting from an empty file.
/// A released step never changes; a change of schema is a new step at the end.
const Strings& schema_steps();

/// Brings a catalogue to the last version of `steps`, inside the caller's transaction. Throws,
/// having written nothing, for another program's database or a newer release's catalogue.
void migrate(Database& database, const Strings& steps);

}  // namespace gridpress
