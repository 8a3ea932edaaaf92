#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cli/console.hpp"
#include "config/requests.hpp"
#include "core/random.hpp"

namespace gridpress {

/// What was typed, by the long name of each option. Values stay text until they are asked for,
/// so that they are parsed, and refused, as a job file's are.
class Arguments {
public:
    std::map<std::string, Strings> values;

    [[nodiscard]] bool has(const std::string& name) const { return values.contains(name); }
    [[nodiscard]] Strings list(const std::string& name) const {
        return has(name) ? values.at(name) : Strings();
    }
    [[nodiscard]] std::string text(const std::string& name,
                                   const std::string& otherwise = {}) const;
    [[nodiscard]] std::uint64_t whole(const std::string& name, std::uint64_t least,
                                      std::uint64_t most, std::uint64_t otherwise) const;

    [[nodiscard]] int jobs() const;
    /// Without `--seed`, a random seed is chosen and reported to the user.
    [[nodiscard]] Seed seed(Console& console) const;
    /// The result comes from `--kind`, `--level`, `--size` and the options that override a level.
    [[nodiscard]] RecipeRequest request() const;
};

struct Option {
    enum class Need { Optional, Required, OneOrMore };

    /// "--count", "-o,--output", or a positional's name in capitals.
    std::string names;
    /// The name of the option's value in the help text. It is empty for a flag.
    std::string value;
    std::string help;
    Need need = Need::Optional;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    Strings examples;
    /// Returns the exit code. Null for a command that only groups others.
    int (*run)(const Arguments&, Console&) = nullptr;
    std::vector<Command> subcommands;
};

Option jobs_option();
Option kind_option();
Option levels_option();
Option seed_option();

Command audit_command();
Command build_command();
Command catalogue_command();
Command check_command();
Command convert_command();
Command explain_command();
Command generate_command();
Command list_command();
Command new_command();
Command preflight_command();
Command render_command();
Command vary_command();
Command workbench_command();
Command worksheet_command();

/// The commands that read and change the record of a job between builds.
std::vector<Command> amending_commands();
/// The whole program, with every command as a subcommand.
Command gridpress_command();

/// Returns the exit code. `words` are those after the program's name.
int run_command(const Command& program, const Strings& words, Console& console);
/// Runs a command on the process's standard streams, and sets up its signal handlers.
int run_from_shell(const Command& program, const Strings& words);

}  // namespace gridpress
