#include "input/markdown_tree.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include <cmark-gfm-core-extensions.h>

#include "core/strings.hpp"

namespace gridpress {
namespace {

bool is_indented_code(cmark_node* node) {
    int length = 0;
    int offset = 0;
    char fence = 0;
    return is_node(node, "code_block") &&
           cmark_node_get_fenced(node, &length, &offset, &fence) == 0;
}

/// Removes the indent of the lines that CommonMark takes for code. The lines keep their numbers.
std::string without_code_indents(const std::string& text) {
    Strings lines = split(text, '\n');
    const MarkdownTree tree = markdown_tree(text);
    const Owned<cmark_iter, cmark_iter_free> nodes(cmark_iter_new(tree.get()));
    while (cmark_iter_next(nodes.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(nodes.get());
        const int last = std::min<int>(cmark_node_get_end_line(node), std::ssize(lines));
        for (int line = cmark_node_get_start_line(node); is_indented_code(node) && line <= last;
             ++line) {
            lines[line - 1].erase(0, lines[line - 1].find_first_not_of(" \t"));
        }
    }
    return joined(lines, "\n");
}

/// CommonMark takes a line such as `[Ada]: Thanks!` for the address of a link, and prints nothing.
/// Unless something else in the text has that label, a backslash is put before it to keep it.
/// The label `[//]` is the customary way to write a comment, and stays hidden.
std::string with_unused_labels_escaped(const std::string& text) {
    std::map<std::string, int> uses;
    for (const std::string& part : split(lowered(text), '[')) {
        ++uses[part.substr(0, part.find(']'))];
    }
    Strings lines = split(text, '\n');
    for (std::string& line : lines) {
        const std::size_t start = line.find_first_not_of(" \t");
        const std::size_t end = line.find(']');
        if (end != std::string::npos && line[start] == '[' && line[end + 1] == ':' &&
            uses[lowered(line.substr(start + 1, end - start - 1))] == 1 &&
            !line.starts_with("[//]")) {
            line.insert(start, 1, '\\');
        }
    }
    return joined(lines, "\n");
}

}  // namespace

MarkdownTree markdown_tree(const std::string& text) {
    static std::once_flag registered;
    std::call_once(registered, cmark_gfm_core_extensions_ensure_registered);
    const Owned<cmark_parser, cmark_parser_free> parser(
        cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE));
    for (const char* extension : {"table", "strikethrough"}) {
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(extension));
    }
    cmark_parser_feed(parser.get(), text.data(), text.size());
    return MarkdownTree(cmark_parser_finish(parser.get()));
}

std::string as_its_writer_means(const std::string& markdown) {
    // The parser counts a lone carriage return as the end of a line, so we must too.
    const std::string lines = replaced(replaced(markdown, "\r\n", "\n"), "\r", "\n");
    return without_code_indents(with_unused_labels_escaped(lines));
}

std::vector<cmark_node*> children_of(cmark_node* node) {
    std::vector<cmark_node*> children;
    for (cmark_node* child = cmark_node_first_child(node); child != nullptr;
         child = cmark_node_next(child)) {
        children.push_back(child);
    }
    return children;
}

bool is_node(cmark_node* node, std::string_view type) {
    return cmark_node_get_type_string(node) == type;
}

}  // namespace gridpress
