#pragma once

#include "config/job.hpp"

/// A picture that stands in for a digit is known by a name that records and manifests store: the
/// user's path from the job's folder, such as `art/cat.png`, or one of ours, such as `animals/cat`.
namespace gridpress {

/// Reads a `symbols` key.
SymbolChoice read_symbols(const Yaml& value, Job& job);

/// Whether the name of a drawn symbol is that of a picture, and not of one of our plain shapes.
bool is_picture_symbol(const std::string& name);
/// The name of the picture's file, without folders.
std::string symbol_file_name(const std::string& name);
/// What a sentence calls a drawn symbol.
std::string spoken_symbol(const std::string& name, const Wording& wording);

/// The picture of a name on record, which the job may no longer use. Throws if its file is gone.
std::shared_ptr<const Picture> recorded_symbol(const std::string& name, const Job& job);

}  // namespace gridpress
