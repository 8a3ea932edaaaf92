#include "cli/output_guard.hpp"

#include "catalogue/catalogue.hpp"

namespace gridpress {

void refuse_destructive_output(const Command& command, const Arguments& arguments) {
    namespace fs = std::filesystem;
    const fs::path output = arguments.text("--output");
    std::error_code ignored;
    if (output == "-" || !fs::is_regular_file(output, ignored)) {
        return;
    }
    if (is_catalogue(output)) {
        throw Error("this is a catalogue, and writing here would destroy it",
                    "give -o another name", {output.string()});
    }
    if (output.extension() == ".yaml" || output.extension() == ".yml") {
        throw Error(
            "this is a job or another of your YAML files, and writing here would destroy it",
            "give -o another name", {output.string()});
    }
    for (const Option& option : command.options) {
        const std::string name = split(option.names, ',').back();
        if (name == "--output") {
            continue;
        }
        for (const std::string& value : arguments.list(name)) {
            // A word such as `--kind killer` names no file, even if a file has that name.
            const bool may_be_file =
                !name.starts_with('-') || option.value == "FILE" || fs::path(value).has_extension();
            if (may_be_file &&
                fs::equivalent(value == "-" ? "/dev/stdin" : value, output, ignored)) {
                throw Error("this command reads this file, and writing here would destroy it",
                            "give -o another name", {output.string()});
            }
        }
    }
}

}  // namespace gridpress
