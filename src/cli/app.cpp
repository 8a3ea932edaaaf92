// This is the only file that includes CLI11, which is slow to compile.
#include <algorithm>
#include <csignal>
#include <filesystem>
#include <iostream>

#include <CLI/CLI.hpp>
#include <unistd.h>

#include "cli/output_guard.hpp"
#include "core/interrupt.hpp"

namespace gridpress {
namespace {

/// This is EX_SOFTWARE of sysexits.h, which scripts know as an internal error.
constexpr int kInternalErrorCode = 70;
constexpr std::string_view kRequestToReport =
    "  hint: this is a fault in gridpress " GRIDPRESS_VERSION
    ", not in your files; please report it to the maintainers, with the command and the files that "
    "it read";

int report_error(const Error& error, Console& console) {
    console.note(error.report());
    return static_cast<int>(error.fault());
}

int report_internal_error(const std::string& cause, Console& console) {
    console.note("gridpress: internal error: " + cause + "\n" + std::string(kRequestToReport));
    return kInternalErrorCode;
}

/// A failed assertion and std::terminate both end in SIGABRT, after printing their own cause.
void report_abort(int /*signal*/) {
    for (const std::string_view text :
         {std::string_view("gridpress: internal error: the program had to stop\n"),
          kRequestToReport, std::string_view("\n")}) {
        if (write(STDERR_FILENO, text.data(), text.size()) < 0) {
            break;
        }
    }
    _exit(kInternalErrorCode);
}

std::string long_name(const Option& option) {
    return split(option.names, ',').back();
}

void declare(CLI::App& app, const Command& command) {
    app.footer("Examples:\n  " + joined(command.examples, "\n  "));
    app.allow_extras();
    for (const Option& option : command.options) {
        if (option.value.empty() && option.names.starts_with('-')) {
            app.add_flag(option.names)->description(option.help);
            continue;
        }
        CLI::Option* declared =
            app.add_option(option.names)->description(option.help)->type_name(option.value);
        if (option.need == Option::Need::OneOrMore) {
            declared->expected(1, -1)->allow_extra_args();
        }
        if (option.need != Option::Need::Optional) {
            declared->option_text(option.value + " (required)");
        }
    }
    for (const Command& inner : command.subcommands) {
        declare(*app.add_subcommand(inner.name, inner.summary), inner);
    }
    app.require_subcommand(0, 1);
}

void refuse_extras(const CLI::App& app, const Command& command, const std::string& called) {
    Strings extras = app.remaining();
    std::erase(extras, "--");
    if (extras.empty()) {
        return;
    }
    const std::string word = split(extras.front(), '=').front();
    Strings choices;
    if (word.starts_with('-') && !command.options.empty()) {
        for (const Option& option : command.options) {
            if (option.names.starts_with('-')) {
                choices.push_back(long_name(option));
            }
        }
        throw Error("unknown option `" + excerpt(word) + "`", suggestion(word, choices));
    }
    for (const Command& inner : command.subcommands) {
        choices.push_back(inner.name);
    }
    if (choices.empty()) {
        throw Error("`" + excerpt(word) + "` was not expected", "see `" + called + " --help`");
    }
    throw Error("unknown command `" + excerpt(word) + "`", suggestion(word, choices));
}

int dispatch(const CLI::App& app, const Command& command, const std::string& called,
             Console& console) {
    refuse_extras(app, command, called);
    for (const Command& inner : command.subcommands) {
        if (app.got_subcommand(inner.name)) {
            return dispatch(*app.get_subcommand(inner.name), inner, called + " " + inner.name,
                            console);
        }
    }
    if (command.run == nullptr) {
        console.note(app.help());
        return static_cast<int>(Fault::BadInput);
    }
    Arguments arguments;
    for (const Option& option : command.options) {
        const CLI::Option* given = app.get_option(long_name(option));
        if (given->count() > 0) {
            arguments.values[long_name(option)] = given->results();
        } else if (option.need != Option::Need::Optional) {
            throw Error(long_name(option) + " is missing",
                        "for example: " + command.examples.front());
        }
    }
    refuse_destructive_output(command, arguments);
    return command.run(arguments, console);
}

int parse_and_run(const Command& program, Strings words, Console& console) {
    CLI::App app(program.summary, program.name);
    app.set_version_flag("--version", "gridpress " GRIDPRESS_VERSION);
    declare(app, program);
    std::reverse(words.begin(), words.end());
    try {
        app.parse(words);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text, text);
        console.print(text.str());
        return 0;
    } catch (const CLI::ParseError& error) {
        throw Error(error.what(), "see --help");
    }
    return dispatch(app, program, program.name, console);
}

}  // namespace

int run_command(const Command& program, const Strings& words, Console& console) {
    try {
        const int code = parse_and_run(program, words, console);
        console.flush();
        return code;
    } catch (const Error& error) {
        return report_error(error, console);
    } catch (const std::filesystem::filesystem_error& error) {
        // The system refused a path of the user's, so this is not an internal error.
        return report_error(Error("this path cannot be used: " + error.code().message(),
                                  "check its name and its permissions", {error.path1().string()}),
                            console);
    } catch (const std::bad_alloc&) {
        return report_error(Error("there is not enough memory",
                                  "ask for fewer puzzles, a lower `dpi` or fewer `--jobs`"),
                            console);
    } catch (const std::exception& error) {
        return report_internal_error(error.what(), console);
    } catch (...) {
        return report_internal_error("an exception of an unknown type was thrown", console);
    }
}

int run_from_shell(const Command& program, const Strings& words) {
    // A file that outgrows its quota should give an error that we can report, not end the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
    static_cast<void>(std::signal(SIGABRT, report_abort));
    clean_up_on_interrupt();
    std::ios::sync_with_stdio(false);
    Console console(std::cout, std::cerr, isatty(STDERR_FILENO) == 1);
    return run_command(program, words, console);
}

}  // namespace gridpress
