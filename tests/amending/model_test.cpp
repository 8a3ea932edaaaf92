// Random sequences of edits, builds, locks and kills, checked against what a reader, an editor and
// a pupil must be able to rely on.
#include <csignal>
#include <set>

#include <fmt/format.h>

#include "config/wording.hpp"
#include "core/random.hpp"
#include "support/desk.hpp"

namespace gridpress::test {
namespace {

namespace fs = std::filesystem;

constexpr int kSteps = 6;

/// What the three products' sequences share: a job file that may be renamed, and builds that may be
/// killed or refused.
class Sequence {
public:
    explicit Sequence(Seed seed) : random_(seed) {}
    virtual ~Sequence() = default;
    Sequence(const Sequence&) = delete;
    Sequence& operator=(const Sequence&) = delete;

    /// Returns how many builds went through.
    int play() {
        int builds = 0;
        for (int step = 0; step < kSteps; ++step) {
            for (int edits = step == 0 ? 0 : 1 + below(2); edits > 0; --edits) {
                edit();
            }
            builds += build(step > 0 && below(8) == 0) ? 1 : 0;
        }
        return builds;
    }

protected:
    [[nodiscard]] virtual std::string job_text() const = 0;
    virtual void edit() = 0;
    virtual Strings build_options() { return {}; }
    /// `said` is empty for a build that was killed.
    virtual void check(const std::string& said) = 0;

    int below(int count) { return random_.below(count); }
    [[nodiscard]] std::string out() const { return folder_ / "out"; }

    Run command(const std::string& name, Strings words = {}) {
        log_ += "gridpress " + name + " " + joined(words, " ") + "\n";
        words.insert(words.begin(), {name, folder_.put(file_, job_text())});
        return run(words);
    }

    void rename_job() {
        log_ += "the job is renamed\n";
        fs::remove(folder_ / file_);
        file_ = "x" + file_;
    }

private:
    bool build(bool is_killed) {
        Strings words = build_options();
        words.insert(words.end(), {"--jobs", "1", "-o", out()});
        const auto files = contents_of(out());
        log_ += job_text();
        Run result;
        if (is_killed) {
            const int call = 1 + below(40);
            log_ += fmt::format("killed at call {}: build {}\n", call, joined(words, " "));
            words.insert(words.begin(), {"build", folder_.put(file_, job_text())});
            result = run_until(words, call, SIGKILL);
            REQUIRE(run({"preflight", out()}).code == 0);
        } else {
            result = command("build", words);
        }
        log_ += result.out + result.err;
        INFO(log_);
        if (result.code == 2) {
            REQUIRE(contents_of(out()) == files);
            return false;
        }
        REQUIRE((result.code == 0 || is_killed));
        if (result.code != 0 && contents_of(out()) == files) {
            return false;
        }
        check(result.err);
        if (below(12) == 0) {
            log_ += "the catalogue is lost\n";
            fs::remove(folder_ / "catalogue.db");
        }
        return true;
    }

    Folder folder_;
    Random random_;
    std::string file_ = "job.yaml";
    std::string log_;
};

class DailySequence : public Sequence {
public:
    using Sequence::Sequence;

private:
    static std::string date(int day) {
        return date_text(parse_date("2031-01-06") + std::chrono::days(day));
    }

    std::string some_puzzles() {
        const Strings choices{"{size: 6, level: easy}", "{size: 4, level: easy}",
                              "{size: 6, level: gentle, count: 2}"};
        return choices[below(3)];
    }

    [[nodiscard]] std::string week_text() const {
        const Strings names{"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
        Strings days;
        for (const auto& [day, puzzles] : week_) {
            days.push_back(names[day] + ": " + puzzles);
        }
        return "{" + joined(days, ", ") + "}";
    }

    [[nodiscard]] std::string job_text() const override {
        Strings dated;
        Strings skipped;
        for (const auto& [day, puzzles] : specials_) {
            (puzzles.empty() ? skipped : dated)
                .push_back(date(day) + (puzzles.empty() ? "" : ": " + puzzles));
        }
        return fmt::format(
            "product: daily\nseed: {}\nwidth: 7cm\nrules: false\nfirst: {}\nfrom: {}\nto: "
            "{}\nweek: {}\n"
            "skip: [{}]\nspecial: {{{}}}\nformats: [pdf{}]\n{}",
            seed_, date(0), date(0), date(0), week_text(), joined(skipped, ", "),
            joined(dated, ", "), with_eps_ ? ", eps" : "", changes_);
    }

    void edit() override {
        const int day = below(end_ + 2);
        switch (below(11)) {
            case 0:
                week_[below(7)] = some_puzzles();
                break;
            case 1:
                week_.erase(1 + below(6));
                break;
            case 2:
                specials_[day] = some_puzzles();
                break;
            case 3:
                specials_[day] = "";
                break;
            case 4:
                specials_.clear();
                break;
            case 5:
                ++seed_;
                break;
            case 6:
                with_eps_ = !with_eps_;
                break;
            case 7:
                changes_ = fmt::format("changes: {{{}: {{week: {{tue: {}, fri: {}}}}}}}\n",
                                       date(day), some_puzzles(), some_puzzles());
                break;
            case 8:
                rename_job();
                break;
            case 9:
                change_lock(date(day));
                break;
            default:
                reject(date(day));
        }
    }

    void change_lock(const std::string& day) {
        if (!locked_.empty() && below(2) == 0) {
            if (command("unlock", {"--from", day}).code == 0) {
                locked_.erase(locked_.lower_bound(day), locked_.end());
            }
        } else if (command("lock", {"--to", day}).code == 0) {
            locked_.insert(panels_.begin(), panels_.upper_bound(day));
        }
    }

    void reject(const std::string& day) {
        if (panels_.contains(day) && command("replace", {day}).code == 0) {
            REQUIRE_FALSE(locked_.contains(day));
            rejected_.insert(panels_.at(day).puzzles.front());
        }
    }

    Strings build_options() override {
        // A range starts no later than the day after the last one, so the folder has no gaps.
        from_ = below(3) == 0 ? end_ : below(end_ + 1);
        to_ = from_ + (panels_.empty() ? 4 : below(3));
        renumbers_ = below(8) == 0;
        Strings words{"--from", date(from_), "--to", date(to_)};
        if (renumbers_) {
            words.emplace_back("--renumber");
        }
        return words;
    }

    void check(const std::string& said) override {
        const Panels before = std::exchange(panels_, desk_.chain());
        end_ = std::max(end_, to_ + 1);
        REQUIRE((panels_.empty() || panels_.begin()->second.answers.empty()));
        for (const auto& [day, panel] : locked_) {
            REQUIRE(panels_.at(day) == panel);
        }
        for (const auto& [day, panel] : panels_) {
            INFO(day);
            REQUIRE_FALSE(rejected_.contains(panel.puzzles.front()));
            if (before.contains(day) && before.at(day) != panel && !said.empty()) {
                CHECK_HAS(said, "send again: " + out() + "/" + day + ".pdf");
            }
        }
        for (const auto& [day, panel] : before) {
            INFO(day);
            if (day < date(from_) || day > date(to_)) {
                REQUIRE((panels_.at(day).puzzles == panel.puzzles ||
                         rejected_.contains(panel.puzzles.front())));
                REQUIRE((panels_.at(day).number == panel.number || renumbers_));
            }
        }
        for (const auto& [day, puzzles] : specials_) {
            REQUIRE((day < from_ || day > to_ || panels_.contains(date(day)) == !puzzles.empty()));
        }
    }

    Desk desk_{out()};
    Panels panels_;
    Panels locked_;
    std::set<std::string> rejected_;
    std::map<int, std::string> week_{
        {0, "{size: 6}"}, {1, "{size: 4}"}, {3, "{size: 6}"}, {4, "{size: 6}"}, {5, "{size: 4}"}};
    /// An empty one is skipped.
    std::map<int, std::string> specials_;
    std::string changes_;
    int seed_ = 1;
    bool with_eps_ = false;
    bool renumbers_ = false;
    int from_ = 0;
    int to_ = 0;
    /// The day after the last that was built.
    int end_ = 0;
};

using Holdings = std::map<std::string, Strings>;

/// A book's numbers and a class's pupils each hold puzzles, which a key must answer.
class KeyedSequence : public Sequence {
public:
    using Sequence::Sequence;

protected:
    void toggle_lock() {
        if (command(locked_.empty() ? "lock" : "unlock").code == 0) {
            locked_ = locked_.empty() ? held_ : Holdings();
        }
    }

    void reject(const std::string& label) {
        const Run shown = command("show", {label});
        if (shown.code == 0 && command("replace", {label}).code == 0) {
            rejected_.insert(puzzle_id(puzzles_in(shown.out).at(0)));
        }
    }

    /// Returns what was held before.
    Holdings look(const std::string& puzzles, const std::string& key) {
        Holdings before = std::exchange(held_, grids_in(out(), puzzles, Role::Puzzle));
        REQUIRE(grids_in(out(), key, Role::Answer) == held_);
        Strings all;
        for (const auto& [holder, ids] : held_) {
            INFO(holder);
            all.insert(all.end(), ids.begin(), ids.end());
            REQUIRE((!locked_.contains(holder) || locked_.at(holder) == ids));
            REQUIRE_FALSE(has_rejected(ids));
        }
        REQUIRE(all_differ(all));
        return before;
    }

    [[nodiscard]] bool has_rejected(const Strings& ids) const {
        return std::ranges::any_of(ids,
                                   [&](const std::string& id) { return rejected_.contains(id); });
    }
    [[nodiscard]] const Holdings& held() const { return held_; }
    [[nodiscard]] const Holdings& locked() const { return locked_; }

private:
    Holdings held_;
    Holdings locked_;
    std::set<std::string> rejected_;
};

class BookSequence : public KeyedSequence {
public:
    using KeyedSequence::KeyedSequence;

private:
    [[nodiscard]] std::string job_text() const override {
        Strings sections;
        for (const auto& [level, count] : sections_) {
            sections.push_back(fmt::format("{{size: 6, level: {}, count: {}}}", level, count));
        }
        return fmt::format(
            "product: book\nparts: {{how_to_play: no, contents: no, openers: no, copyright: "
            "no}}\nsections: [{}]\n",
            joined(sections, ", "));
    }

    void edit() override {
        const int section = below(static_cast<int>(sections_.size()));
        switch (below(7)) {
            case 0:
                ++sections_[section].second;
                break;
            case 1:
                sections_[section].second = 1 + below(3);
                break;
            case 2:
                sections_.insert(sections_.begin() + section,
                                 {below(2) == 0 ? "easy" : "gentle", 1});
                break;
            case 3:
                std::swap(sections_.front(), sections_[section]);
                break;
            case 4:
                rename_job();
                break;
            case 5:
                toggle_lock();
                break;
            default:
                reject(std::to_string(1 + below(4)));
        }
    }

    void check(const std::string& /*said*/) override {
        const Holdings before = look("interior.pdf", "interior.pdf");
        REQUIRE(std::ranges::includes(held(), locked()));
        if (std::exchange(last_job_, job_text()) == job_text()) {
            for (const auto& [number, ids] : before) {
                REQUIRE((held().at(number) == ids || has_rejected(ids)));
            }
        }
    }

    std::vector<std::pair<std::string, int>> sections_{{"gentle", 2}, {"easy", 3}};
    std::string last_job_;
};

class ClassSequence : public KeyedSequence {
public:
    using KeyedSequence::KeyedSequence;

private:
    [[nodiscard]] std::string job_text() const override {
        const bool has_group = std::ranges::count(pupils_, helped_) > 0;
        return fmt::format(
            "product: worksheet\nrules: false\npupils: [{}]\nsections: [{{size: 6, level: "
            "easy}}]\n{}",
            joined(pupils_, ", "),
            has_group ? "groups: [{level: gentle, pupils: [" + helped_ + "]}]\n" : "");
    }

    void edit() override {
        const Strings names{"Alder", "Birch", "Cedar", "Damson", "Elm", "Fir"};
        const std::string& name = names[below(6)];
        const int place = below(static_cast<int>(pupils_.size()));
        switch (below(7)) {
            case 0:
            case 1:
                if (pupils_.size() == 1 ? pupils_.front() != name
                                        : std::erase(pupils_, name) == 0) {
                    pupils_.insert(pupils_.begin() + place, name);
                }
                break;
            case 2:
                std::swap(pupils_.front(), pupils_[place]);
                break;
            case 3:
                helped_ = name;
                break;
            case 4:
                rename_job();
                break;
            case 5:
                toggle_lock();
                break;
            default:
                reject(name);
        }
    }

    void check(const std::string& said) override {
        const Holdings before = look("sheets.pdf", "key.pdf");
        for (const auto& [pupil, ids] : before) {
            INFO(pupil);
            const bool has_moved = (pupil == helped_) != (pupil == helped_at_last_build_);
            if (held().contains(pupil) && held().at(pupil) != ids) {
                REQUIRE((has_moved || has_rejected(ids)));
                REQUIRE((said.empty() || said.find(pupil) != std::string::npos));
            }
        }
        helped_at_last_build_ = helped_;
        given_.insert(held().begin(), held().end());
        std::set<Holdings::value_type> answered(held().begin(), held().end());
        for (int number = 1; fs::exists(fmt::format("{}/set-aside/{}", out(), number)); ++number) {
            const Holdings key =
                grids_in(fmt::format("{}/set-aside/{}", out(), number), "key.pdf", Role::Answer);
            answered.insert(key.begin(), key.end());
        }
        REQUIRE(std::ranges::includes(answered, given_));
    }

    Strings pupils_{"Birch", "Cedar", "Elm"};
    std::string helped_;
    std::string helped_at_last_build_;
    /// Every sheet that any build made, which some key in the folder must still answer.
    std::set<Holdings::value_type> given_;
};

template <typename Product>
void play_sequences(int count) {
    int builds = 0;
    for (int seed = 0; seed < count; ++seed) {
        INFO("sequence " << seed);
        builds += Product(seed).play();
    }
    // A program that refused every change would pass the checks above.
    CHECK(builds > count * kSteps * 2 / 3);
}

}  // namespace

TEST_CASE("whatever is done to a daily, each panel solves the one before it") {
    play_sequences<DailySequence>(120);
}

TEST_CASE("whatever is done to a book, nothing locked changes") {
    play_sequences<BookSequence>(40);
}

TEST_CASE("whatever is done to a class, a key fits every sheet that was given out") {
    play_sequences<ClassSequence>(40);
}

}  // namespace gridpress::test
