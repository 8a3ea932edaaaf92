#include "kinds/audit.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "core/parallel.hpp"
#include "kinds/dealing.hpp"
#include "publish/sources.hpp"

namespace gridpress {
namespace {

struct Sample {
    Measurements measured;
    double effort = 0;
    double milliseconds = 0;
};

using Samples = std::vector<Sample>;
using Row = std::vector<std::pair<std::string, std::string>>;

template <typename Get>
std::vector<double> sorted_values(const Samples& samples, Get get) {
    std::vector<double> values;
    for (const Sample& sample : samples) {
        values.push_back(get(sample));
    }
    std::sort(values.begin(), values.end());
    return values;
}

double median(const std::vector<double>& sorted) {
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

template <typename Test>
std::string share(const Samples& samples, Test test) {
    const auto count = std::count_if(samples.begin(), samples.end(),
                                     [&](const Sample& sample) { return test(sample.measured); });
    return fmt::format("{:.0f}%",
                       100.0 * static_cast<double>(count) / static_cast<double>(samples.size()));
}

Row row_of(const Recipe& recipe, const Samples& samples) {
    const auto givens =
        sorted_values(samples, [](const Sample& sample) { return sample.measured.givens; });
    Row row{{"level", recipe.level},
            {"givens",
             range_text({static_cast<int>(givens.front()), static_cast<int>(givens.back())})}};
    const auto add_median = [&](const char* name, std::optional<int> Measurements::*field,
                                bool with_range) {
        if (!(samples.front().measured.*field)) {
            return;
        }
        const auto values = sorted_values(
            samples, [&](const Sample& sample) { return (sample.measured.*field).value_or(0); });
        const bool capped =
            field == &Measurements::bare_solutions && median(values) >= kBareSolutionCap;
        row.emplace_back(name, fmt::format("{:g}{}{}", median(values), capped ? "+" : "",
                                           with_range ? fmt::format(" ({:g}-{:g})", values.front(),
                                                                    values.back())
                                                      : ""));
    };
    add_median("sums", &Measurements::sums, false);
    add_median("clues", &Measurements::clues, true);
    add_median("reveals", &Measurements::reveals, true);
    add_median("struck", &Measurements::marks_struck, false);
    add_median("fixed", &Measurements::cells_fixed, false);
    const bool has_digits = samples.front().measured.has_digits;
    for (std::size_t rung = 0; rung < 5 && has_digits; ++rung) {
        row.emplace_back(
            fmt::format("rung {}", rung + 1),
            share(samples, [&](const Measurements& one) { return one.finished_by_rung.at(rung); }));
    }
    if (samples.front().measured.finished_by_common_solver) {
        row.emplace_back("past common", share(samples, [](const Measurements& one) {
                             return one.finished_by_common_solver == false;
                         }));
    }
    for (std::size_t rung = 0; rung < 3 && samples.front().measured.reveals; ++rung) {
        row.emplace_back(fleet_rung_name(static_cast<FleetRung>(rung + 1)),
                         share(samples, [&](const Measurements& one) {
                             return one.finished_by_fleet_rung.at(rung);
                         }));
    }
    add_median("by counts", &Measurements::fixed_by_counts, false);
    add_median("by lines", &Measurements::fixed_by_lines, false);
    add_median(samples.front().measured.sums ? "without sums" : "without clues",
               &Measurements::bare_solutions, false);
    const auto efforts = sorted_values(samples, [](const Sample& sample) { return sample.effort; });
    row.emplace_back("effort", fmt::format("{:.1f} ({:.1f}-{:.1f})", median(efforts),
                                           efforts.front(), efforts.back()));
    row.emplace_back("ms",
                     fmt::format("{:.2f}", median(sorted_values(samples, [](const Sample& sample) {
                                     return sample.milliseconds;
                                 }))));
    return row;
}

std::string table_of(const std::vector<Row>& rows) {
    Strings lines(rows.size() + 2, "|");
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        std::size_t width = rows.front()[column].first.size();
        for (const Row& row : rows) {
            width = std::max(width, row[column].second.size());
        }
        lines[0] += fmt::format(" {:<{}} |", rows.front()[column].first, width);
        lines[1] += std::string(width + 2, '-') + "|";
        for (std::size_t i = 0; i < rows.size(); ++i) {
            lines[i + 2] += fmt::format(" {:<{}} |", rows[i][column].second, width);
        }
    }
    return joined(lines, "\n") + "\n";
}

int audit(const Arguments& arguments, Console& console) {
    const Levels levels = levels_with(arguments.text("--levels"));
    const Recipe any = resolve(arguments.request(), levels);
    const std::size_t count = arguments.whole("--count", 1, 100'000, 40);
    const Seed seed = arguments.seed(console);
    std::vector<Row> rows;
    for (const Recipe& recipe : levels.of(any.kind, any.size)) {
        Samples samples(count);
        in_parallel(count, arguments.jobs(), [&](std::size_t i) {
            const auto start = std::chrono::steady_clock::now();
            const Puzzle puzzle = deal(recipe, levels, seed, i);
            samples[i].milliseconds =
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                    .count();
            samples[i].measured = measure(puzzle);
            samples[i].effort = puzzle.grade.value_or(Grade()).effort;
            console.progress(recipe.level, i, count);
        });
        rows.push_back(row_of(recipe, samples));
    }
    console.print(table_of(rows));
    console.note(
        fmt::format("{} a level: medians, and the share finished with each rung and no higher "
                    "(docs/levels.md explains the columns)",
                    counted(static_cast<int>(count), "puzzle")));
    return 0;
}

}  // namespace

Command audit_command() {
    return {"audit",
            "Generate puzzles of each level, and measure which techniques they need",
            {kind_option(),
             {"--size", "N", "Cells along one side (default: 9, or 10 for fleet)"},
             {"--count", "N", "How many puzzles of each level (default: 40)"},
             levels_option(),
             seed_option(),
             jobs_option()},
            {"gridpress audit --kind sandwich",
             "gridpress audit --kind battleship --levels clue-count --count 200"},
            audit};
}

}  // namespace gridpress
