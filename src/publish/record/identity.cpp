#include "publish/record/identity.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace gridpress {
namespace {

namespace fs = std::filesystem;

fs::path catalogue_folder(const Job& job) {
    return fs::absolute(job.catalogue).parent_path();
}

/// The publications that the job files in a folder stand for, going by their names alone.
std::set<std::string> names_claimed_in(const fs::path& folder) {
    std::set<std::string> names;
    std::error_code ignored;
    for (const auto& file : fs::directory_iterator(folder, ignored)) {
        if (file.path().extension() != ".yaml" && file.path().extension() != ".yml") {
            continue;
        }
        const std::string stem = file.path().stem().string();
        try {
            names.insert(Yaml::load(file.path()).text_or("name", stem));
        } catch (const Error&) {
            names.insert(stem);
        }
    }
    return names;
}

class Identifier {
public:
    Identifier(const Job& job, Catalogue& catalogue, const std::vector<Manifest>& folder,
               Reporter& reporter)
        : job_(job),
          catalogue_(catalogue),
          folder_(folder),
          reporter_(reporter),
          own_file_(path_from_catalogue(job.file, job)) {
        for (const Publication& head : catalogue.heads()) {
            known_.emplace(head.name, head);
        }
        for (const Manifest& manifest : folder) {
            for (const ManifestGrid& grid : manifest.grids) {
                ids_in_folder_.insert(grid.puzzle);
            }
        }
    }

    Publication run() {
        if (job_.states_name || own_file_.empty()) {
            refuse_new_name_in_old_folder();
            return named(job_.name);
        }
        const auto namesake = known_.find(job_.name);
        if (namesake != known_.end() && is_shared(namesake->second)) {
            return named(job_.name);
        }
        for (const auto& [name, head] : known_) {
            if (head.job_file == own_file_ && head.product == job_.product) {
                return named(name);
            }
        }
        if (const std::optional<std::string> name = name_before_the_move()) {
            reporter_.note(fmt::format(
                "this job carries on the publication `{}`, whose job file seems to have been "
                "renamed or moved; to start a new one instead, give the job a `name`",
                *name));
            return named(*name);
        }
        return namesake == known_.end() ? named(job_.name) : apart_from(namesake->second);
    }

private:
    Publication named(const std::string& name) {
        return catalogue_.load(name).value_or(Publication{.name = name});
    }

    [[nodiscard]] bool has_same_seed(const Publication& other) const {
        return !job_.seed || job_.seed == other.seed;
    }

    /// A desk may keep a job file for each month, each in a folder of its own.
    [[nodiscard]] bool is_shared(const Publication& namesake) const {
        return namesake.job_file.empty() || namesake.job_file == own_file_ ||
               (job_.product == "daily" && namesake.title == title_on_record(job_) &&
                has_same_seed(namesake));
    }

    [[nodiscard]] bool is_in_folder(const Publication& publication) const {
        return std::ranges::any_of(publication.entries, [&](const Entry& entry) {
            return ids_in_folder_.contains(entry.id);
        });
    }

    /// A version 1 catalogue knows neither the job file nor the title.
    bool was_renamed_since_version_1(const std::string& name) {
        const fs::path job_folder = fs::absolute(job_.file).parent_path();
        if (!claimed_) {
            claimed_ = names_claimed_in(job_folder);
        }
        if (claimed_->contains(name)) {
            return false;
        }
        const Publication publication = named(name);
        if (!publication.has_printed(job_.product)) {
            return false;
        }
        const bool lies_beside = fs::equivalent(job_folder, catalogue_folder(job_));
        if (job_.product == "daily" &&
            (is_in_folder(publication) || (lies_beside && job_.seed == publication.seed))) {
            return true;
        }
        if (lies_beside) {
            orphans_.push_back(name);
        }
        return lies_beside && is_in_folder(publication) && has_same_seed(publication);
    }

    bool was_renamed(const Publication& other) {
        if (other.product.empty()) {
            return was_renamed_since_version_1(other.name);
        }
        if (other.product != job_.product || other.job_file.empty() ||
            fs::exists(catalogue_folder(job_) / other.job_file)) {
            return false;
        }
        // A book's job may well be renamed and retitled to make the next volume.
        if (other.title == title_on_record(job_) &&
            (job_.product == "daily" || has_same_seed(other))) {
            return true;
        }
        if (job_.product == "daily" &&
            (job_.seed == other.seed || is_in_folder(named(other.name)))) {
            refuse_to_guess({other.name});
        }
        if (job_.product == "daily" || other.title == title_on_record(job_) ||
            job_.seed == other.seed) {
            orphans_.push_back(other.name);
        }
        return false;
    }

    std::optional<std::string> name_before_the_move() {
        Strings names;
        for (const auto& [name, head] : known_) {
            if (catalogue_.has_puzzles(name) && was_renamed(head)) {
                names.push_back(name);
            }
        }
        if (names.size() > 1) {
            refuse_to_guess(names);
        }
        if (names.empty() && !orphans_.empty()) {
            reporter_.warn(fmt::format("this job starts a new publication, and the job file of "
                                       "`{}` is no longer where it was",
                                       orphans_.back()),
                           fmt::format("if this is that job, add `name: {}` and build again",
                                       orphans_.back()));
        }
        return names.empty() ? std::nullopt : std::optional(names.front());
    }

    [[noreturn]] void refuse_to_guess(const Strings& names) const {
        throw Error(
            fmt::format("this job may be that of `{}`, whose job file is no longer where it was",
                        joined(names, "` or `")),
            fmt::format("add `name: {}` to carry that publication on, or a new `name` to "
                        "start another",
                        names.front()),
            {job_.file, 1});
    }

    /// The new series' first panel would not solve the last panel of the old one beside it.
    void refuse_new_name_in_old_folder() const {
        if (job_.product != "daily" || known_.contains(job_.name)) {
            return;
        }
        for (const Manifest& manifest : folder_) {
            const auto old = std::ranges::find(known_, manifest.publication,
                                               [](const auto& item) { return item.second.key; });
            if (old != known_.end() && catalogue_.has_puzzles(old->first) &&
                manifest.product == "daily" && old->second.title == title_on_record(job_) &&
                old->second.job_file == own_file_) {
                throw Error(
                    fmt::format("the panels in the output folder are those of `{}`, but the "
                                "job is now called `{}`",
                                old->first, job_.name),
                    fmt::format("write `name: {}` to carry that series on, or build the new "
                                "one into another folder",
                                old->first),
                    {job_.file, 1});
            }
        }
    }

    /// A new publication, for a job whose file has the name of another publication's.
    Publication apart_from(const Publication& namesake) {
        const std::string folder =
            fs::weakly_canonical(fs::absolute(job_.file)).parent_path().filename();
        const std::string usual =
            job_.name == "job" && !folder.empty() ? folder : folder + "-" + job_.name;
        Publication publication{.name = usual};
        for (int number = 2; known_.contains(publication.name); ++number) {
            publication.name = fmt::format("{}-{}", usual, number);
        }
        reporter_.note(fmt::format(
            "the catalogue's `{0}` was built from {1}, so this job is the publication `{2}`; add "
            "`name: {0}` if the two are meant to be one",
            namesake.name, namesake.job_file, publication.name));
        inherit_version_1_entries(named(namesake.name), publication);
        return publication;
    }

    /// The first release kept both jobs' puzzles under the one name.
    void inherit_version_1_entries(const Publication& shared, Publication& own) const {
        const bool is_built =
            !folder_.empty() && folder_.front().publication.empty() && is_in_folder(shared);
        if (!is_built && has_same_seed(shared)) {
            return;
        }
        const std::optional<Seed> seed = job_.seed ? job_.seed : shared.seed;
        const std::string ending = fmt::format(" seed {}", seed.value_or(0));
        for (Entry entry : shared.entries) {
            if (entry.version_1_recipe.ends_with(ending)) {
                entry.publication = own.name;
                entry.current = entry.product() == "daily" || ids_in_folder_.contains(entry.id);
                entry.locked = false;
                own.entries.push_back(std::move(entry));
                own.seed = seed;
            }
        }
    }

    const Job& job_;
    Catalogue& catalogue_;
    const std::vector<Manifest>& folder_;
    Reporter& reporter_;
    std::string own_file_;
    /// By name, without their entries.
    std::map<std::string, Publication> known_;
    std::set<std::string> ids_in_folder_;
    std::optional<std::set<std::string>> claimed_;
    /// Publications that have lost their job file, but that this job does not seem to be.
    Strings orphans_;
};

}  // namespace

std::string path_from_catalogue(const fs::path& path, const Job& job) {
    if (path == "-" || job.catalogue.empty()) {
        return {};
    }
    return fs::proximate(fs::absolute(path), catalogue_folder(job)).string();
}

std::string title_on_record(const Job& job) {
    if (const auto* book = std::get_if<BookSpec>(&job.spec)) {
        return job.title + "\n" + book->subtitle;
    }
    const auto* worksheet = std::get_if<WorksheetSpec>(&job.spec);
    return worksheet == nullptr ? job.title : job.title + "\n" + worksheet->class_name;
}

Publication identify(const Job& job, Catalogue& catalogue, const std::vector<Manifest>& folder,
                     Reporter& reporter) {
    return Identifier(job, catalogue, folder, reporter).run();
}

}  // namespace gridpress
