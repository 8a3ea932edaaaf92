// Writes the manual page and the shells' completions from the table of commands, for the build.
#include <fstream>

#include <fmt/core.h>

#include "cli/command.hpp"

namespace gridpress {
namespace {

using Visit = std::function<void(const std::string& called, const Command&)>;

void each_command(const Command& command, const std::string& called, const Visit& visit) {
    visit(called, command);
    for (const Command& inner : command.subcommands) {
        each_command(inner, called + " " + inner.name, visit);
    }
}

std::string roff(const std::string& text) {
    return "\\&" + replaced(replaced(text, "\\", "\\e"), "-", "\\-");
}

std::string manual_page(const Command& program) {
    std::string text = ".TH GRIDPRESS 1\n.SH NAME\ngridpress \\- " + lowered(program.summary) +
                       "\n.SH SYNOPSIS\n.B gridpress\n.I command\n.RI [ options ]\n.SH COMMANDS\n";
    each_command(program, program.name, [&](const std::string& called, const Command& command) {
        if (command.run == nullptr) {
            return;
        }
        text += fmt::format(".SS {}\n{}.\n", called, roff(command.summary));
        for (const Option& option : command.options) {
            text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n",
                                roff(replaced(option.names, ",", ", ")), roff(option.value),
                                roff(option.help));
        }
        text += ".PP\n.EX\n";
        for (const std::string& example : command.examples) {
            text += roff(example) + "\n";
        }
        text += ".EE\n";
    });
    return text +
           ".SH EXIT STATUS\n0 when done; 1 when a puzzle or a page failed a check; 2 for bad "
           "usage, bad input,\n"
           "or a request that cannot be met; 70 for an internal error, which is a fault in "
           "gridpress.\n"
           ".SH ENVIRONMENT\n.TP\n.B SOURCE_DATE_EPOCH\nWith it set, the same job gives the same "
           "bytes.\n"
           ".SH SEE ALSO\nThe guides and the job reference are in share/doc/gridpress.\n";
}

/// Writes a branch of a shell's `case` for each command, longest first. Each branch sets `offered`
/// to the words that complete that command.
std::string case_arms(const Command& program) {
    std::string arms;
    each_command(program, program.name, [&](const std::string& called, const Command& command) {
        Strings words{"--help"};
        for (const Command& inner : command.subcommands) {
            words.push_back(inner.name);
        }
        for (const Option& option : command.options) {
            if (option.names.starts_with('-')) {
                words.push_back(split(option.names, ',').back());
            } else if (option.names == "PRODUCT") {
                words.emplace_back("book daily worksheet");
            }
        }
        arms =
            fmt::format("        \"{} \"*) offered='{}' ;;\n{}", called, joined(words, " "), arms);
    });
    return arms;
}

/// The options whose values `gridpress list` knows.
constexpr std::string_view kValueArms = R"(        --kind | --theme | --printer | --language)
            offered=$(gridpress list "${previous#--}s" | cut -d' ' -f1) ;;
        --level) offered='starter gentle easy medium hard expert master' ;;
        --symmetry) offered='half-turn mirror diagonal none' ;;
)";

std::string bash_completion(const Command& program) {
    return fmt::format(R"(_gridpress() {{
    local offered previous=${{COMP_WORDS[COMP_CWORD-1]}}
    case "gridpress ${{COMP_WORDS[*]:1}}" in
{}    esac
    case $previous in
{}    esac
    [[ -n $2 || $offered != '--help -'* ]] || return 0
    mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$2")
}}
complete -o default -F _gridpress gridpress
)",
                       case_arms(program), kValueArms);
}

std::string zsh_completion(const Command& program) {
    return fmt::format(R"(#compdef gridpress
local offered previous=${{words[CURRENT-1]}}
case "gridpress ${{words[2,-1]}}" in
{}esac
case $previous in
{}esac
[[ -n $PREFIX || $offered != '--help -'* ]] && compadd -- ${{=offered}} || _files
)",
                       case_arms(program), kValueArms);
}

}  // namespace
}  // namespace gridpress

int main() {
    using namespace gridpress;
    const Command program = gridpress_command();
    const bool written =
        (std::ofstream("gridpress.1") << manual_page(program) << std::flush) &&
        (std::ofstream("gridpress.bash") << bash_completion(program) << std::flush) &&
        (std::ofstream("_gridpress") << zsh_completion(program) << std::flush);
    return written ? 0 : 1;
}
