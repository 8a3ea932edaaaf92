#include "config/job_inks.hpp"

#include <cstdlib>
#include <fstream>

#include "config/looks.hpp"
#include "scene/colour_profile.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMostProfileBytes = 32U << 20U;

std::shared_ptr<const std::string> cmyk_profile_at(const fs::path& file) {
    const char* hint = "name the .icc file for your printer's press and paper";
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);
    if (failure) {
        throw Error("this colour profile cannot be read: " + failure.message(), hint, {file});
    }
    std::string bytes(size > kMostProfileBytes ? 0 : size, '\0');
    std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    if (model_of_profile(bytes) != ColourModel::Cmyk) {
        throw Error("this is not a CMYK colour profile of up to 32 MB", hint, {file});
    }
    // A profile may convert only from CMYK, and that should be found before any puzzle is dealt.
    at_place({file}, [&] { return ColourTransform({}, bytes); });
    return std::make_shared<const std::string>(std::move(bytes));
}

/// Returns the first of the printer's profiles that lies in one of the usual folders.
fs::path installed_profile(const Printer& printer) {
    std::vector<fs::path> folders{"/usr/local/share/color/icc", "/usr/share/color/icc"};
    if (const char* home = std::getenv("HOME")) {
        folders.insert(folders.begin(), fs::path(home) / ".local/share/icc");
    }
    for (const std::string& name : printer.colour_profiles) {
        for (const fs::path& folder : folders) {
            std::error_code ignored;
            if (fs::is_regular_file(folder / name, ignored)) {
                return folder / name;
            }
        }
    }
    return {};
}

}  // namespace

JobInks parse_job_inks(std::string_view text) {
    const std::string name = plain_name(text);
    if (name == "black" || name == "full") {
        return {name == "full" ? JobInks::Sort::Full : JobInks::Sort::Black};
    }
    const char* hint = "write `black`, `full`, or a second ink in quotes, such as \"#c8372d\"";
    if (name.empty()) {
        throw Error("`colour` is empty; a # that is not in quotes starts a comment", hint);
    }
    Ink second;
    try {
        second = parse_colour(text);
    } catch (const Error& error) {
        throw Error(error.what(), hint);
    }
    if (second.is_grey()) {
        throw Error("`" + excerpt(text) + "` is a grey, and greys need no second ink", hint);
    }
    return {JobInks::Sort::BlackAndSpot, second.on_screen()};
}

JobInks read_job_inks(const Yaml& root, const Printer& printer) {
    const Yaml* colour = root.find("colour");
    JobInks inks = colour == nullptr ? JobInks() : colour->as(parse_job_inks);
    const Yaml* named = root.find("colour-profile");
    if (named == nullptr) {
        const fs::path installed = installed_profile(printer);
        inks.cmyk_profile = installed.empty() ? nullptr : cmyk_profile_at(installed);
    } else if (named->name() != "none") {
        inks.cmyk_profile = cmyk_profile_at(named->path());
    }
    return inks;
}

}  // namespace gridpress
