// Every reader of puzzle files: the one that the content picks, and one that is named.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "formats/lz_string.hpp"
#include "formats/reader.hpp"
#include "formats/record.hpp"
#include "kinds/registry.hpp"

namespace gridpress {
namespace {

void try_reading(const std::string& bytes, const ReadOptions& options) {
    std::vector<Puzzle> puzzles;
    try {
        TextFile file("fuzz", bytes, Legacy::Windows1252);
        read_puzzles(
            file,
            [&](const Puzzle& puzzle, const SourceLocation& /*place*/) {
                puzzles.push_back(puzzle);
            },
            options);
    } catch (const Error&) {
        return;
    }
    // Whatever was accepted must survive being stored.
    for (const Puzzle& puzzle : puzzles) {
        if (clue_text(parse_record(record_text(puzzle), {})) != clue_text(puzzle)) {
            std::abort();
        }
        // And a kind must either refuse it or be able to work on it.
        try {
            const Kind& kind = kind_named(puzzle.kind);
            kind.validate(puzzle);
            Budget budget(300);
            static_cast<void>(kind.solve(puzzle, 2, budget));
        } catch (const Error&) {
            continue;
        }
    }
}

}  // namespace
}  // namespace gridpress

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gridpress;
    const std::string bytes(data, data + size);
    try_reading(bytes, {});
    // The length picks the options, so that any seed is still a plain file.
    const Strings formats = input_format_names();
    const std::size_t choice = size / formats.size();
    try_reading(bytes, {formats[size % formats.size()], choice % 2 == 0, choice % 3 == 0, true});
    // A change to a packed link spoils all that follows it, so what links hold is packed here.
    if (bytes.starts_with('{') && is_ascii(bytes)) {
        try_reading("https://sudokupad.app/scl" + lz_pack(bytes), {});
    }
    return 0;
}
