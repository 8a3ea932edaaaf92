#include "cli/build.hpp"
#include "cli/command.hpp"
#include "formats/record.hpp"
#include "publish/record/amending.hpp"
#include "publish/sources.hpp"

namespace gridpress {
namespace {

constexpr const char* kWhere = "WHERE";

Option job_option() {
    return {"JOB", "", "The job file, or the folder of job.yaml", Option::Need::Required};
}

Option edition_option() {
    return {"--edition", "NAME", "Use the puzzle numbers of this edition"};
}

/// Opens a job's record and passes it to `work`. If `work` changes the record, it returns a message
/// for the user.
int amend(const Arguments& arguments, Console& console,
          const std::function<std::string(Amendment&)>& work) {
    const std::filesystem::path path = job_file_in(arguments);
    TextFile file(path, Legacy::Refuse);
    const Job job = read_job(file, {}, check_recipe);
    Amendment amendment(job, usual_output_folder(path), console);
    const std::string outcome = work(amendment);
    if (!outcome.empty()) {
        amendment.commit();
        console.note(outcome);
    }
    return 0;
}

int lock_job(const Arguments& arguments, Console& console) {
    return amend(arguments, console,
                 [&](Amendment& amendment) { return amendment.lock(date_in(arguments, "--to")); });
}

int unlock_job(const Arguments& arguments, Console& console) {
    return amend(arguments, console, [&](Amendment& amendment) {
        return amendment.unlock(date_in(arguments, "--from"));
    });
}

int replace_puzzle(const Arguments& arguments, Console& console) {
    return amend(arguments, console, [&](Amendment& amendment) {
        return amendment.replace(
            arguments.text(kWhere), arguments.text("--edition"),
            arguments.has("--redeal-past") ? std::nullopt : std::optional(local_today()));
    });
}

int show_puzzles(const Arguments& arguments, Console& console) {
    return amend(arguments, console, [&](Amendment& amendment) {
        const std::string edition = arguments.text("--edition");
        for (const std::size_t index : amendment.entries_at(arguments.text(kWhere), edition)) {
            const Entry& entry = amendment.record().entries[index];
            const std::string label = entry.has_panel ? amendment.label_in(entry, edition) : "";
            if (entry.awaits_replacement()) {
                console.note("the next build replaces " + label);
            }
            const RecordNotes notes{.label = label, .date = entry.date, .pupil = entry.pupil};
            console.print(record_text(parse_record(entry.record, {}), notes) + "\n");
        }
        return std::string();
    });
}

}  // namespace

std::vector<Command> amending_commands() {
    const Option where{kWhere, "", "The puzzle's number or date, a sheet's code, or a pupil's name",
                       Option::Need::Required};
    return {{"lock",
             "Mark a publication as sent out, so that no build can change its puzzles",
             {job_option(),
              {"--to", "DATE",
               "For a daily, the last date to lock (default: every date that is built)"}},
             {"gridpress lock my-book/job.yaml", "gridpress lock daily.yaml --to 2031-01-31"},
             lock_job},
            {"unlock",
             "Remove a lock, so that builds can change those puzzles again",
             {job_option(),
              {"--from", "DATE", "For a daily, the first date to unlock (default: every date)"}},
             {"gridpress unlock my-book/job.yaml", "gridpress unlock daily.yaml --from 2031-01-20"},
             unlock_job},
            {"replace",
             "Reject one puzzle, so that the next build replaces it with a similar one",
             {job_option(),
              where,
              edition_option(),
              {"--redeal-past", "", "Replace the puzzle even if its date is past"}},
             {"gridpress replace my-book/job.yaml 37", "gridpress replace daily.yaml 2031-02-14"},
             replace_puzzle},
            {"show",
             "Look up the puzzle that was printed with a number or on a date",
             {job_option(), where, edition_option()},
             {"gridpress show daily.yaml 2031-02-14",
              "gridpress show my-book/job.yaml 37 | gridpress explain -"},
             show_puzzles}};
}

}  // namespace gridpress
