#include "publish/record/amending.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "input/letters.hpp"
#include "publish/puzzle_provider.hpp"
#include "publish/record/opening.hpp"
#include "publish/record/output_folder.hpp"

namespace gridpress {
namespace {

namespace fs = std::filesystem;

/// A mistyped job must not leave a new catalogue behind.
const fs::path& catalogue_to_amend(const Job& job, const fs::path& folder) {
    if (job.catalogue.empty()) {
        throw Error("this job keeps no record of what it has printed",
                    "remove `catalogue: none`, and build it", {job.file});
    }
    settle_killed_build(folder, was_committed);
    if (!fs::exists(job.catalogue)) {
        throw Error(
            "there is no catalogue here",
            "put it back, or build the job, which recovers the record from its output folder",
            {job.catalogue.string()});
    }
    return job.catalogue;
}

/// "37b" for "No. 37B", as readers and editors write it in several ways.
std::string plain_label(const std::string& text) {
    std::string label = replaced(caseless(trimmed(text)), " ", "");
    for (const std::string_view prefix : {"no.", "#"}) {
        if (label.starts_with(prefix)) {
            label.erase(0, prefix.size());
        }
    }
    return label;
}

bool is_at(const Entry& entry, const std::string& label, const std::string& where) {
    const std::string wanted = plain_label(where);
    const std::string own = plain_label(label);
    if (entry.product() == "worksheet") {
        return wanted == own || wanted == own.substr(0, own.find('-')) ||
               (!entry.pupil.empty() && wanted == plain_label(entry.pupil));
    }
    return wanted == entry.date ||
           (entry.has_panel &&
            (wanted == own || wanted == own.substr(0, own.find_first_not_of("0123456789"))));
}

std::string place_text(const Entry& entry) {
    if (entry.product() == "worksheet") {
        return entry.pupil.empty() ? entry.label : fmt::format("{} ({})", entry.label, entry.pupil);
    }
    return "No. " + entry.label + (entry.date.empty() ? "" : " of " + entry.date);
}

[[noreturn]] void refuse_locked(const Entry& entry) {
    throw Error(
        place_text(entry) + " is locked",
        fmt::format("if {}it has not gone out after all, run `gridpress unlock JOB{}` first",
                    entry.product() == "book" ? "this is for a new edition, or " : "",
                    entry.date.empty() ? "" : " --from " + entry.date));
}

}  // namespace

Amendment::Amendment(const Job& job, const fs::path& folder, Reporter& reporter)
    : job_(job), catalogue_(catalogue_to_amend(job, folder), Database::Access::Write) {
    settle_killed_builds(catalogue_, job.catalogue);
    record_ = open_publication(job, catalogue_, folder, read_output_folder(folder), reporter);
    if (!record_.has_printed(job.product)) {
        throw Error(fmt::format("the catalogue has nothing of `{}`", record_.name),
                    "build the job first; `gridpress catalogue list` shows what it has",
                    {job.file});
    }
}

std::vector<std::size_t> Amendment::current_entries() const {
    std::vector<std::size_t> current = record_.in_print_order();
    std::erase_if(current, [&](std::size_t index) {
        return !record_.entries[index].current || record_.entries[index].product() != job_.product;
    });
    return current;
}

int Amendment::offset_of(const std::string& edition) const {
    Strings names;
    for (const Job& own : job_.editions) {
        names.push_back(own.edition);
    }
    if (!edition.empty() && std::ranges::count(names, edition) == 0) {
        throw Error("this job has no edition `" + excerpt(edition) + "`",
                    names.empty() ? "leave --edition out" : suggestion(edition, names));
    }
    const auto known = std::ranges::find(record_.editions, edition, &EditionNumbering::edition);
    return known == record_.editions.end() ? 0 : known->offset;
}

std::string Amendment::label_in(const Entry& entry, const std::string& edition) const {
    const int offset = offset_of(edition);
    if (offset == 0) {
        return entry.label;
    }
    return std::to_string(entry.number() + offset) +
           entry.label.substr(std::to_string(entry.number()).size());
}

std::vector<std::size_t> Amendment::entries_at(const std::string& where,
                                               const std::string& edition) const {
    const std::vector<std::size_t> current = current_entries();
    std::vector<std::size_t> found;
    std::ranges::copy_if(current, std::back_inserter(found), [&](std::size_t index) {
        return is_at(record_.entries[index], label_in(record_.entries[index], edition), where);
    });
    if (!found.empty()) {
        return found;
    }
    const auto end_text = [&](std::size_t index) {
        Entry entry = record_.entries[index];
        entry.label = label_in(entry, edition);
        return place_text(entry);
    };
    const auto first = std::ranges::find_if(
        current, [&](std::size_t index) { return record_.entries[index].has_panel; });
    const bool has_other_numbers =
        edition.empty() && std::ranges::any_of(record_.editions, [](const EditionNumbering& own) {
            return own.offset != 0;
        });
    throw Error(
        fmt::format("`{}` has nothing at `{}`", record_.name, excerpt(where)),
        fmt::format("it runs from {} to {}{}",
                    end_text(first == current.end() ? current.front() : *first),
                    end_text(current.back()),
                    has_other_numbers ? "; for an edition's own numbers, add --edition" : ""));
}

void Amendment::require_daily(bool has_date, const char* option) const {
    if (has_date && job_.product != "daily") {
        throw Error("only a daily has dates", fmt::format("leave {} out", option));
    }
}

std::string Amendment::lock(std::optional<Date> to) {
    require_daily(to.has_value(), "--to");
    int count = 0;
    std::string last_date;
    for (const std::size_t index : current_entries()) {
        Entry& entry = record_.entries[index];
        if (to && entry.date > date_text(*to) && !entry.locked) {
            break;
        }
        if (entry.awaits_replacement()) {
            throw Error(place_text(entry) + " is still to be replaced",
                        "build the job first, then lock it");
        }
        entry.locked = true;
        last_date = entry.date;
        ++count;
    }
    if (count == 0) {
        throw Error("no paper has been built for a date as early as that",
                    "check the date after --to");
    }
    if (job_.product != "daily") {
        return fmt::format("locked `{}`: its {} and their numbers can no longer change",
                           record_.name, counted(count, "puzzle"));
    }
    const bool is_all = record_.entries[current_entries().back()].locked;
    return fmt::format("locked `{}` up to {}{}: {} and their numbers can no longer change",
                       record_.name, last_date, is_all ? ", the last paper built" : "",
                       counted(count, "puzzle"));
}

std::string Amendment::unlock(std::optional<Date> from) {
    require_daily(from.has_value(), "--from");
    int count = 0;
    for (const std::size_t index : current_entries()) {
        Entry& entry = record_.entries[index];
        if (entry.locked && (!from || entry.date >= date_text(*from))) {
            entry.locked = false;
            ++count;
        }
    }
    return fmt::format("unlocked {} of `{}`{}", counted(count, "puzzle"), record_.name,
                       from ? " from " + date_text(*from) : "");
}

std::string Amendment::replace(const std::string& where, const std::string& edition,
                               std::optional<Date> today) {
    const std::vector<std::size_t> found = entries_at(where, edition);
    if (found.size() > 1) {
        Strings labels;
        for (const std::size_t index : found) {
            const Entry& entry = record_.entries[index];
            // The first release could give one number to two dates.
            const bool has_dates =
                record_.entries[found.front()].date != record_.entries[found.back()].date;
            labels.push_back(has_dates ? entry.date : label_in(entry, edition));
        }
        throw Error(fmt::format("`{}` has {} puzzles", excerpt(where), found.size()),
                    "name the one to replace: " + summary_of(labels));
    }
    Entry& entry = record_.entries[found.front()];
    if (entry.locked) {
        refuse_locked(entry);
    }
    if (today && !entry.date.empty() && entry.date <= date_text(*today)) {
        throw Error(place_text(entry) + " is past, so it has probably been printed",
                    "add --redeal-past to replace it all the same");
    }
    if (entry.request.starts_with("file ") && entry.product() != "worksheet") {
        throw Error(
            place_text(entry) + " comes from a file or a reprint, so no other can be dealt for it",
            "put another puzzle in its place in the file, and build again");
    }
    entry.standing = Standing::Rejected;
    return fmt::format("the next build will replace {}; this puzzle will never be used again",
                       place_text(entry));
}

void Amendment::commit() {
    catalogue_.save(record_);
    catalogue_.commit();
}

std::size_t forget_puzzles(Publication& record, const std::string& where) {
    const auto is_meant = [&](const Entry& entry) {
        return entry.standing != Standing::Forgotten &&
               (where.empty() || entry.date == where || entry.label == where);
    };
    std::size_t count = 0;
    for (const Entry& entry : record.entries) {
        if (is_meant(entry) && entry.current && entry.locked) {
            refuse_locked(entry);
        }
        count += is_meant(entry) ? 1 : 0;
    }
    if (where.empty()) {
        // The revision stays, so that the copy in an output folder is not taken for a later one.
        record = {.name = record.name, .revision = record.revision, .key = record.key};
        return count;
    }
    std::erase_if(record.entries,
                  [&](const Entry& entry) { return is_meant(entry) && entry.product().empty(); });
    for (Entry& entry : record.entries) {
        if (is_meant(entry)) {
            entry.standing = Standing::Forgotten;
        }
    }
    return count;
}

}  // namespace gridpress
