#pragma once

#include <optional>
#include <string>

#include "core/strings.hpp"

namespace gridpress::workbench {

/// What decides whether a request is let in.
struct Visitor {
    std::string host;
    std::optional<std::string> origin;
    std::string token;
    /// The address of this machine at which the request arrived.
    std::string arrived_at;
};

/// Keeps out other web sites, and people who do not hold the link.
class Guard {
public:
    /// Draws a new token. `names` are those by which a browser may know this machine.
    Guard(Strings names, int port);

    [[nodiscard]] const std::string& token() const { return token_; }
    /// False for a request that another site made, or that came through another site's name.
    [[nodiscard]] bool is_from_our_page(const Visitor& visitor) const;
    [[nodiscard]] bool holds_token(const Visitor& visitor) const;

private:
    Strings names_;
    int port_;
    std::string token_;
};

/// The host and the port as an address has them.
std::string authority_of(const std::string& host, int port);

}  // namespace gridpress::workbench
