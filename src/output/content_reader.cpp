#include "output/content_reader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <qpdf/Pl_String.hh>
#include <qpdf/QPDFMatrix.hh>
#include <qpdf/QPDFPageObjectHelper.hh>

#include "output/content_tokens.hpp"
#include "output/path_builder.hpp"
#include "output/pdf_colour_space.hpp"
#include "output/pdf_values.hpp"
#include "scene/ink.hpp"

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;
using Box = Object::Rectangle;

struct Operand {
    double number = 0;
    /// A string's bytes or a name.
    std::optional<std::string> text;
};

struct GraphicsState {
    QPDFMatrix matrix;
    double line_width = 1;
    PrintedPaint::Cap cap = PrintedPaint::Cap::Butt;
    double fill_darkness = 1;
    double stroke_darkness = 1;
    /// How dark the chosen spot inks are when solid.
    std::optional<double> fill_spot;
    std::optional<double> stroke_spot;
    std::optional<std::size_t> clip;
    const PrintedFont* font = nullptr;
    double font_size = 0;
    double leading = 0;
    bool text_is_painted = true;
};

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// How dark process inks look on paper. Their mean alone would make a strong blue seem pale, as
/// cyan and magenta are much darker than yellow, and the dots of a tint spread on the press.
double darkness_of_plates(double cyan, double magenta, double yellow, double black) {
    const auto light_left = [](double share, double darkness_when_solid) {
        constexpr double kDotGain = 0.8;
        return 1 - darkness_when_solid * (share + kDotGain * share * (1 - share));
    };
    const double light =
        light_left(cyan, 0.52) * light_left(magenta, 0.66) * light_left(yellow, 0.14);
    return std::min(1.0, std::max((cyan + magenta + yellow) / 3 + black, 1 - light * (1 - black)));
}

class ContentReader {
public:
    ContentReader(const Object& resources, const Box& sheet, SharedObjects& shared,
                  PrintedPage& page)
        : resources_(resources), shared_(shared), page_(page) {
        state_.matrix = QPDFMatrix(1, 0, 0, -1, -sheet.llx, sheet.ury);
    }

    void read(std::string_view content) {
        using Sort = ContentToken::Sort;
        ContentTokens tokens(content);
        for (ContentToken token = tokens.next(); token.sort != Sort::End; token = tokens.next()) {
            if (token.sort == Sort::Number) {
                operands_.push_back({token.number()});
            } else if (token.sort == Sort::String || token.sort == Sort::Name) {
                operands_.push_back({0, token.text()});
            } else if (token.sort == Sort::Damaged) {
                page_.faults.insert("its content is damaged");
            } else if (token.raw == "BI") {
                // The bytes of the picture follow, and they are not tokens.
                return cannot_vouch_for("an inline picture");
            } else if (token.sort == Sort::Operator) {
                carry_out(token.raw);
            }
        }
    }

private:
    void carry_out(std::string_view word) {
        if (!(on_text(word) || on_path(word) || on_state(word) || on_colour(word) ||
              on_spot_ink(word))) {
            cannot_vouch_for(fmt::format("the drawing operator `{}`", word));
        }
        operands_.clear();
    }

    void cannot_vouch_for(const std::string& feature) {
        page_.faults.insert("it uses " + feature + ", which preflight cannot vouch for");
    }

    [[nodiscard]] double number(std::size_t index) const {
        return index < operands_.size() ? operands_[index].number : 0;
    }
    [[nodiscard]] QPDFMatrix matrix_operand() const {
        return {number(0), number(1), number(2), number(3), number(4), number(5)};
    }

    Object resource(const std::string& sort) {
        Object group = resources_.isDictionary() ? resources_.getKey(sort) : Object::newNull();
        return group.isDictionary() && !operands_.empty()
                   ? group.getKey(operands_[0].text.value_or(""))
                   : Object::newNull();
    }

    bool on_state(std::string_view word) {
        if (word == "q") {
            saved_.push_back(state_);
        } else if (word == "Q" && !saved_.empty()) {
            state_ = saved_.back();
            saved_.pop_back();
        } else if (word == "cm") {
            state_.matrix.concat(matrix_operand());
        } else if (word == "w") {
            state_.line_width = number(0);
        } else if (word == "J") {
            state_.cap =
                static_cast<PrintedPaint::Cap>(std::lround(std::clamp(number(0), 0.0, 2.0)));
        } else if (word == "d" && operands_.size() > 1) {
            cannot_vouch_for("a dash pattern");
        } else if (word == "BDC" && !operands_.empty() && operands_[0].text == "/OC") {
            cannot_vouch_for("a layer that can be hidden");
        } else if (word == "gs") {
            check_opacity(resource("/ExtGState"));
        } else if (word == "Do") {
            read_picture(resource("/XObject"));
        } else {
            return is_one_of(word, {"j", "d", "M", "i", "ri", "BDC", "BMC", "EMC"});
        }
        return true;
    }

    void check_opacity(Object settings) {
        if (!settings.isDictionary()) {
            return;
        }
        for (const char* key : {"/CA", "/ca"}) {
            if (settings.hasKey(key) && settings.getKey(key).getNumericValue() < 1) {
                page_.faults.insert("it has transparency");
            }
        }
        if (settings.getKey("/SMask").isDictionary() ||
            (settings.hasKey("/BM") && settings.getKey("/BM").unparse() != "/Normal")) {
            page_.faults.insert("it has transparency");
        }
        if (settings.hasKey("/D")) {
            cannot_vouch_for("a dash pattern");
        }
        if (settings.hasKey("/LW")) {
            state_.line_width = settings.getKey("/LW").getNumericValue();
        }
    }

    void read_picture(Object picture) {
        if (!PictureReader::is_picture(picture)) {
            page_.faults.insert("it holds a form, which preflight cannot vouch for");
            return;
        }
        // A picture fills the unit square.
        add_box(0, 0, 1, 1);
        paint_area(PrintedPaint::Sort::Picture, false);
        path_.clear();
        page_.paints.back().picture = page_.pictures.size();
        page_.pictures.push_back(shared_.pictures.read(picture, state_.matrix));
    }

    bool on_colour(std::string_view word) {
        double darkness = 1 - number(0);
        bool is_grey = true;
        if (word == "k" || word == "K") {
            const double colours = number(0) + number(1) + number(2);
            page_.inks.most = std::max(page_.inks.most, colours + number(3));
            darkness = darkness_of_plates(number(0), number(1), number(2), number(3));
            is_grey = colours == 0;
            page_.inks.has_process_colour = page_.inks.has_process_colour || !is_grey;
        } else if (word == "rg" || word == "RG") {
            page_.inks.has_rgb = true;
            const Rgb look{number(0), number(1), number(2)};
            darkness = 1 - std::min(look.lightness(), (look.red + look.green + look.blue) / 3);
            is_grey = false;
        } else if (word != "g" && word != "G") {
            return false;
        }
        if (is_grey && darkness > 0.001) {
            page_.lightest_tint = std::min(page_.lightest_tint.value_or(1), darkness);
        }
        (word[0] >= 'a' ? state_.fill_darkness : state_.stroke_darkness) = darkness;
        (word[0] >= 'a' ? state_.fill_spot : state_.stroke_spot).reset();
        return true;
    }

    /// Only a separation that fades evenly from a CMYK colour to bare paper is understood.
    static std::optional<double> darkness_of_spot(Object space) {
        if (!space.isArray() || space.getArrayNItems() != 4 ||
            !space.getArrayItem(0).isNameAndEquals("/Separation") ||
            !space.getArrayItem(3).isDictionary()) {
            return std::nullopt;
        }
        Object fade = space.getArrayItem(3);
        Object solid = fade.getKey("/C1");
        if (fade.getKey("/C0").unparse() != "[ 0 0 0 0 ]" || fade.getKey("/N").unparse() != "1" ||
            !solid.isArray() || solid.getArrayNItems() != 4) {
            return std::nullopt;
        }
        const auto plate = [&](int index) { return solid.getArrayItem(index).getNumericValue(); };
        return darkness_of_plates(plate(0), plate(1), plate(2), plate(3));
    }

    bool on_spot_ink(std::string_view word) {
        const bool fills = word[0] >= 'a';
        std::optional<double>& solid = fills ? state_.fill_spot : state_.stroke_spot;
        const bool chooses = word == "cs" || word == "CS";
        if (chooses) {
            solid = darkness_of_spot(resource("/ColorSpace"));
        }
        if (!solid || !(chooses || word == "scn" || word == "SCN")) {
            return false;
        }
        if (chooses) {
            PdfColourSpace(resource("/ColorSpace"), resources_).note_colour({1}, page_.inks);
        }
        (fills ? state_.fill_darkness : state_.stroke_darkness) =
            *solid * (chooses ? 1 : number(0));
        return true;
    }

    [[nodiscard]] Point on_sheet(double x, double y) const {
        state_.matrix.transform(x, y, x, y);
        return {pt(x), pt(y)};
    }
    /// The point that starts at operand number `index`.
    [[nodiscard]] Point point_operand(std::size_t index) const {
        return on_sheet(number(index), number(index + 1));
    }

    void add_box(double x, double y, double width, double height) {
        path_.move_to(on_sheet(x, y));
        path_.line_to(on_sheet(x + width, y));
        path_.line_to(on_sheet(x + width, y + height));
        path_.line_to(on_sheet(x, y + height));
        path_.close();
    }

    bool on_path(std::string_view word) {
        if (word == "m") {
            path_.move_to(point_operand(0));
        } else if (word == "l") {
            path_.line_to(point_operand(0));
        } else if (word == "c") {
            path_.curve_to(point_operand(0), point_operand(2), point_operand(4));
        } else if (word == "v") {
            path_.curve_to(std::nullopt, point_operand(0), point_operand(2));
        } else if (word == "y") {
            path_.curve_to(point_operand(0), point_operand(2), point_operand(2));
        } else if (word == "re") {
            add_box(number(0), number(1), number(2), number(3));
        } else if (word == "h") {
            path_.close();
        } else if (word == "W" || word == "W*") {
            next_clip_ = {.path = {.even_odd = word == "W*"}, .outer = state_.clip};
        } else if (is_one_of(word, {"S", "s", "f", "f*", "F", "B", "B*", "b", "b*", "n"})) {
            end_path(word);
        } else {
            return false;
        }
        return true;
    }

    void end_path(std::string_view word) {
        if (word[0] == 's' || word[0] == 'b') {
            path_.close();
        }
        const bool fills = !is_one_of(word, {"n", "S", "s"});
        const bool strokes = !is_one_of(word, {"n", "f", "f*", "F"});
        const QPDFMatrix& matrix = state_.matrix;
        const double scale = std::sqrt(std::abs(matrix.a * matrix.d - matrix.b * matrix.c));
        const Length weight = strokes ? pt(state_.line_width * scale) : Length();
        if (fills || strokes) {
            note_marks(fills, weight);
        }
        if (fills) {
            paint_area(PrintedPaint::Sort::Fill, word.ends_with('*'));
        }
        if (strokes) {
            paint_lines(weight);
        }
        // A clip takes effect after the path that sets it has been painted.
        if (next_clip_) {
            next_clip_->path.contours = path_.contours();
            state_.clip = page_.clips.size();
            page_.clips.push_back(*std::exchange(next_clip_, std::nullopt));
        }
        path_.clear();
    }

    void note_marks(bool fills, Length weight) {
        for (const std::vector<Point>& corners : path_.corners()) {
            // A curve's end stands for it: our curves bend little beyond their ends.
            const Rect bounds = bounds_of(corners);
            if (bounds.size() == Size()) {
                continue;
            }
            page_.marks.push_back({bounds.grown(weight / 2),
                                   fills ? std::optional(state_.fill_darkness) : std::nullopt,
                                   weight, state_.stroke_darkness, page_.points.size(),
                                   corners.size()});
            page_.points.insert(page_.points.end(), corners.begin(), corners.end());
        }
    }

    void paint_area(PrintedPaint::Sort sort, bool even_odd) {
        PrintedPath path{path_.contours(), even_odd};
        const Rect bounds = path.bounds();
        page_.paints.push_back({.sort = sort,
                                .bounds = bounds,
                                .darkness = state_.fill_darkness,
                                .path = std::move(path),
                                .clip = state_.clip});
    }

    void paint_lines(Length weight) {
        page_.thinnest_line = std::min(page_.thinnest_line.value_or(weight), weight);
        for (std::vector<Point>& line : path_.contours()) {
            PrintedPaint& paint =
                page_.paints.emplace_back(PrintedPaint{.sort = PrintedPaint::Sort::Stroke,
                                                       .bounds = bounds_of(line).grown(weight / 2),
                                                       .darkness = state_.stroke_darkness,
                                                       .weight = weight,
                                                       .cap = state_.cap,
                                                       .clip = state_.clip});
            paint.path.contours.push_back(std::move(line));
        }
    }

    bool on_text(std::string_view word) {
        if (word == "Tj" || word == "TJ") {
            for (const Operand& operand : operands_) {
                if (operand.text) {
                    show(*operand.text);
                }
                text_matrix_.translate(-operand.number / 1000 * state_.font_size, 0);
            }
        } else if (word == "Td" || word == "TD" || word == "T*") {
            if (word == "TD") {
                state_.leading = -number(1);
            }
            line_matrix_.translate(number(0), word == "T*" ? -state_.leading : number(1));
            text_matrix_ = line_matrix_;
        } else if (word == "Tm" || word == "BT") {
            text_matrix_ = line_matrix_ = word == "Tm" ? matrix_operand() : QPDFMatrix();
        } else if (word == "Tf") {
            choose_font(resource("/Font"));
        } else if (word == "Tr") {
            state_.text_is_painted = number(0) < 3;
            if (number(0) != 0 && number(0) != 3) {
                cannot_vouch_for("text as an outline or a clipping path");
            }
        } else {
            return word == "ET";
        }
        return true;
    }

    void choose_font(Object font) {
        state_.font_size = number(1);
        state_.font = font.isDictionary()
                          ? &shared_.fonts.try_emplace(font.getObjGen(), font).first->second
                          : nullptr;
        if (state_.font == nullptr) {
            page_.faults.insert("it uses a font that is not in the file");
        } else if (!state_.font->embedded) {
            page_.faults.insert("the font " + state_.font->name + " is not embedded");
        }
    }

    void show(const std::string& bytes) {
        const PrintedFont* font = state_.font;
        for (std::size_t i = 0; font != nullptr && i + font->bytes_per_code <= bytes.size();
             i += font->bytes_per_code) {
            unsigned code = static_cast<unsigned char>(bytes[i]);
            if (font->bytes_per_code == 2) {
                code = code * 256 + static_cast<unsigned char>(bytes[i + 1]);
            }
            const auto width = font->widths.find(code);
            const auto text = font->texts.find(code);
            const double advance =
                width == font->widths.end() ? font->default_width : width->second;

            QPDFMatrix em = state_.matrix;
            em.concat(text_matrix_);
            em.scale(state_.font_size, state_.font_size);
            const Rect bounds = pdf_rect(em.transformRectangle({0, 0, advance, 0.72}));
            page_.paints.push_back({.sort = PrintedPaint::Sort::Glyph,
                                    .bounds = bounds,
                                    .darkness = state_.text_is_painted ? state_.fill_darkness : 0,
                                    .glyph = page_.glyphs.size(),
                                    .clip = state_.clip});
            page_.glyphs.push_back({text == font->texts.end() ? "\uFFFD" : text->second,
                                    bounds.centre(), pt(std::hypot(em.c, em.d)), bounds,
                                    state_.text_is_painted && state_.fill_darkness > kDarkInk});
            text_matrix_.translate(advance * state_.font_size, 0);
        }
    }

    Object resources_;
    SharedObjects& shared_;
    PrintedPage& page_;
    std::vector<Operand> operands_;
    GraphicsState state_;
    std::vector<GraphicsState> saved_;
    PathBuilder path_;
    std::optional<PrintedClip> next_clip_;
    QPDFMatrix text_matrix_;
    QPDFMatrix line_matrix_;
};

}  // namespace

void read_content(Object page, const Box& sheet, SharedObjects& shared, PrintedPage& printed) {
    QPDFPageObjectHelper helper(page);
    std::string content;
    Pl_String sink("content", nullptr, content);
    helper.pipeContents(&sink);
    ContentReader(helper.getAttribute("/Resources", false), sheet, shared, printed).read(content);
}

}  // namespace gridpress
