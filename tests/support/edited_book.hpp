#pragma once

#include "support/edited_pdf.hpp"

namespace gridpress::test {

/// A book whose interior a test damages, to see what preflight says of it.
class EditedBook : public EditedPdf {
public:
    explicit EditedBook(const std::string& job) {
        folder_.build(job);
        open(folder_ / "out/interior.pdf");
    }

    Folder& folder() { return folder_; }

    Run preflight() {
        save();
        return run({"preflight", folder_ / "out"});
    }

    /// Preflight must fail, and name a place in the interior and a cause.
    void expect(const std::string& place, const std::string& cause) {
        const Run result = preflight();
        CHECK(result.code == 1);
        CHECK_HAS(result.err, "interior.pdf: " + place);
        CHECK_HAS(result.err, cause);
    }

private:
    Folder folder_;
};

}  // namespace gridpress::test
