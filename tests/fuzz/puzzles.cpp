// Every reader of puzzle files, through the one entry that tells them apart.
#include <cstdint>
#include <cstdlib>

#include "formats/reader.hpp"
#include "formats/record.hpp"
#include "kinds/registry.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gridpress;
    std::vector<Puzzle> puzzles;
    try {
        TextFile file("fuzz", std::string(data, data + size), Legacy::Windows1252);
        read_puzzles(
            file, [&](const Puzzle& puzzle, const Place& /*place*/) { puzzles.push_back(puzzle); });
    } catch (const Error&) {
        return 0;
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
    return 0;
}
