#pragma once

#include "input/table.hpp"

/// These functions deal with what people type round a name, in the same line.
namespace gridpress {

/// Gives the numbers or bullets of a typed list a column of their own.
void set_markers_apart(std::vector<TableRow>& rows);
/// In `King, Jr., Martin`, the first comma does not end a cell.
void rejoin_suffixes(std::vector<TableRow>& rows);
/// `commas_are_usual` says that the list writes its names as `Elm, Ada`.
bool may_be_several_names(const std::string& name, bool commas_are_usual);

}  // namespace gridpress
