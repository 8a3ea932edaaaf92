#include "input/pictures/outline_reader.hpp"

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFMatrix.hh>
#include <qpdf/QPDFPageObjectHelper.hh>

namespace gridpress {
namespace {

using Object = QPDFObjectHandle;
using StepSort = Outlines::Step::Sort;

class OutlineReader : public Object::ParserCallbacks {
public:
    OutlineReader(Object resources, Outlines& outlines)
        : resources_(resources), outlines_(outlines) {
        state_.matrix = QPDFMatrix(1, 0, 0, -1, 0, outlines.height);
    }

    void handleObject(Object object) override {
        if (!object.isOperator()) {
            operands_.push_back(object);
            return;
        }
        const std::string word = object.getOperatorValue();
        if (!(on_path(word) || on_paint(word) || on_pen(word) || on_state(word))) {
            is_flat_ = false;
            terminateParsing();
        }
        operands_.clear();
    }
    void handleEOF() override {}

    [[nodiscard]] bool is_flat() const { return is_flat_; }

private:
    struct State {
        QPDFMatrix matrix;
        Rgb fill;
        Rgb stroke;
        Outlines::Pen pen;
        std::vector<std::shared_ptr<const Outlines::Path>> clips;
    };

    static std::vector<double> numbers_in(const std::vector<Object>& objects) {
        std::vector<double> numbers;
        numbers.reserve(objects.size());
        for (Object object : objects) {
            numbers.push_back(object.getNumericValue());
        }
        return numbers;
    }
    double number(std::size_t index) { return operands_.at(index).getNumericValue(); }

    bool on_path(const std::string& word) {
        if (word == "m" || word == "l") {
            steps_.push_back(
                {word == "m" ? StepSort::Move : StepSort::Line, numbers_in(operands_)});
        } else if (word == "c") {
            steps_.push_back({StepSort::Curve, numbers_in(operands_)});
        } else if (word == "h") {
            steps_.emplace_back();
        } else if (word == "re") {
            const double right = number(0) + number(2);
            const double bottom = number(1) + number(3);
            steps_.insert(steps_.end(), {{StepSort::Move, {number(0), number(1)}},
                                         {StepSort::Line, {right, number(1)}},
                                         {StepSort::Line, {right, bottom}},
                                         {StepSort::Line, {number(0), bottom}},
                                         {StepSort::Close, {}}});
        } else {
            return false;
        }
        return true;
    }

    [[nodiscard]] Outlines::Path placed_path(bool even_odd) const {
        Outlines::Path path{steps_, even_odd};
        for (Outlines::Step& step : path.steps) {
            std::vector<double>& numbers = step.numbers;
            for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) {
                state_.matrix.transform(numbers[i], numbers[i + 1], numbers[i], numbers[i + 1]);
            }
        }
        return path;
    }

    bool on_paint(const std::string& word) {
        const bool even_odd = word.ends_with('*');
        const std::string act = even_odd ? word.substr(0, word.size() - 1) : word;
        if (act == "W") {
            state_.clips.push_back(std::make_shared<const Outlines::Path>(placed_path(even_odd)));
            return true;
        }
        if (act == "f" || act == "B") {
            outlines_.paints.push_back({placed_path(even_odd), state_.fill, {}, state_.clips});
        }
        if (act == "S" || act == "B") {
            const QPDFMatrix& matrix = state_.matrix;
            state_.pen.matrix = {matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f};
            outlines_.paints.push_back({{steps_}, state_.stroke, state_.pen, state_.clips});
        }
        if (act != "f" && act != "B" && act != "S" && act != "n") {
            return false;
        }
        steps_.clear();
        return true;
    }

    bool on_pen(const std::string& word) {
        if (word == "w") {
            state_.pen.width = number(0);
        } else if (word == "J") {
            state_.pen.cap = static_cast<int>(number(0));
        } else if (word == "j") {
            state_.pen.join = static_cast<int>(number(0));
        } else if (word == "M") {
            state_.pen.miter_limit = number(0);
        } else if (word == "d") {
            state_.pen.dashes = numbers_in(operands_.at(0).getArrayAsVector());
            state_.pen.dash_offset = number(1);
        } else {
            return false;
        }
        return true;
    }

    bool on_state(const std::string& word) {
        if (word == "q") {
            saved_.push_back(state_);
        } else if (word == "Q" && !saved_.empty()) {
            state_ = saved_.back();
            saved_.pop_back();
        } else if (word == "cm") {
            state_.matrix.concat(
                {number(0), number(1), number(2), number(3), number(4), number(5)});
        } else if (word == "rg" || word == "RG") {
            (word == "rg" ? state_.fill : state_.stroke) = {number(0), number(1), number(2)};
        } else if (word == "gs") {
            Object settings = resources_.getKey("/ExtGState").getKey(operands_.at(0).getName());
            return settings.unparseResolved() == "<< /CA 1 /ca 1 >>";
        } else {
            // Cairo marks the content of a link, which changes nothing that is printed.
            return word == "BDC" || word == "BMC" || word == "EMC";
        }
        return true;
    }

    Object resources_;
    Outlines& outlines_;
    std::vector<Object> operands_;
    std::vector<Outlines::Step> steps_;
    State state_;
    std::vector<State> saved_;
    bool is_flat_ = true;
};

}  // namespace

std::shared_ptr<const Outlines> outlines_in_pdf(const std::string& pdf, double width,
                                                double height) {
    QPDF file;
    file.setSuppressWarnings(true);
    file.processMemoryFile("outlines", pdf.data(), pdf.size());
    QPDFPageObjectHelper page(file.getAllPages().at(0));
    Outlines outlines{width, height};
    OutlineReader reader(page.getAttribute("/Resources", false), outlines);
    page.parseContents(&reader);
    return reader.is_flat() ? std::make_shared<const Outlines>(std::move(outlines)) : nullptr;
}

}  // namespace gridpress
