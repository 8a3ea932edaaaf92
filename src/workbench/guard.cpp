#include "workbench/guard.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "output/checksum.hpp"

namespace gridpress::workbench {
namespace {

std::string random_token() {
    std::array<std::uint64_t, 2> words{};
    if (getentropy(words.data(), sizeof(words)) != 0) {
        throw std::system_error(errno, std::generic_category(), "no random token could be drawn");
    }
    return fmt::format("{:016x}{:016x}", words[0], words[1]);
}

}  // namespace

std::string authority_of(const std::string& host, int port) {
    constexpr int kUsualPort = 80;
    const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
    return port == kUsualPort ? name : fmt::format("{}:{}", name, port);
}

Guard::Guard(Strings names, int port)
    : names_(std::move(names)), port_(port), token_(random_token()) {}

bool Guard::is_from_our_page(const Visitor& visitor) const {
    const std::string host = lowered(visitor.host);
    const auto is_host = [&](const std::string& name) {
        return !name.empty() && host == authority_of(lowered(name), port_);
    };
    if (!is_host(visitor.arrived_at) && std::ranges::none_of(names_, is_host)) {
        return false;
    }
    return !visitor.origin || lowered(*visitor.origin) == "http://" + host;
}

bool Guard::holds_token(const Visitor& visitor) const {
    // Hashes are compared, so that the time taken says nothing of the token.
    return sha256_of(visitor.token) == sha256_of(token_);
}

}  // namespace gridpress::workbench
