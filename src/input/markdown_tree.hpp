#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <cmark-gfm.h>

#include "core/owned.hpp"

namespace gridpress {

using MarkdownTree = Owned<cmark_node, cmark_node_free>;

/// Parses CommonMark with tables, footnotes and struck-out text.
MarkdownTree markdown_tree(const std::string& text);

/// Returns the text with what CommonMark would hide or take for code made into ordinary text.
/// Every line keeps its number.
std::string as_its_writer_means(const std::string& markdown);

std::vector<cmark_node*> children_of(cmark_node* node);
/// The name covers the nodes of extensions too, which have no fixed number.
bool is_node(cmark_node* node, std::string_view type);

}  // namespace gridpress
