// This is the only file that includes cpp-httplib, which is slow to compile.
#include "workbench/server.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <httplib.h>

#include "config/resources.hpp"
#include "core/confinement.hpp"
#include "core/error.hpp"
#include "core/owned.hpp"
#include "output/file_store.hpp"
#include "workbench/guard.hpp"
#include "workbench/workbench.hpp"

namespace gridpress::workbench {
namespace {

namespace fs = std::filesystem;
using Handling = httplib::Server::HandlerResponse;

/// A browser keeps unsaved changes by port, so the same one is taken each time if it can be.
constexpr int kUsualPort = 8419;

constexpr const char* kContentPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; font-src 'self'; frame-src 'self'; frame-ancestors 'none'; "
    "base-uri 'none'; form-action 'none'";

struct Asset {
    const char* path;
    const char* file;
    const char* type;
};

constexpr std::array kAssets{
    Asset{"/", "workbench/index.html", "text/html; charset=utf-8"},
    Asset{"/main.js", "workbench/main.js", "text/javascript; charset=utf-8"},
    Asset{"/main.css", "workbench/main.css", "text/css; charset=utf-8"},
    Asset{"/icon.svg", "templates/workbench/icon.svg", "image/svg+xml"},
    Asset{"/regular.otf", "fonts/Inter-Regular.otf", "font/otf"},
    Asset{"/medium.otf", "fonts/Inter-Medium.otf", "font/otf"},
    Asset{"/bold.otf", "fonts/Inter-SemiBold.otf", "font/otf"},
    Asset{"/heading.ttf", "fonts/Vollkorn-SemiBold.ttf", "font/ttf"}};

void send_reply(Reply reply, httplib::Response& response) {
    response.status = reply.status;
    if (!reply.file_name.empty()) {
        const Owned<char, g_free> name(g_uri_escape_string(reply.file_name.c_str(), nullptr, 0));
        response.set_header("Content-Disposition",
                            fmt::format("{}; filename*=UTF-8''{}",
                                        reply.is_download ? "attachment" : "inline", name.get()));
    }
    // Browsers cannot show or print a PDF under the page's policy.
    if (reply.type != "application/pdf") {
        response.set_header("Content-Security-Policy", kContentPolicy);
    }
    if (reply.body.empty()) {
        return;
    }
    // The library would compress a plain body, which takes longer than drawing the page in it.
    const auto body = std::make_shared<const std::string>(std::move(reply.body));
    response.set_content_provider(
        body->size(), reply.type,
        [body](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
            return offset + length <= body->size() && sink.write(body->data() + offset, length);
        });
}

std::optional<Reply> refusal_of(const httplib::Request& request, const Guard& guard) {
    const auto plain = [](int status, const std::string& text) {
        return Reply{status, "text/plain; charset=utf-8", text + "\n"};
    };
    Visitor visitor{.host = request.get_header_value("Host"),
                    .token = request.get_param_value("token"),
                    .arrived_at = request.local_addr};
    if (request.has_header("Origin")) {
        visitor.origin = request.get_header_value("Origin");
    }
    if (!guard.is_from_our_page(visitor)) {
        return plain(403, "The workbench answers only its own page.");
    }
    // The page's own files hold nothing of the user's, and a stylesheet cannot send a token.
    const auto is_asked_for = [&](const Asset& asset) { return request.path == asset.path; };
    const bool is_public = request.path != "/" && std::ranges::any_of(kAssets, is_asked_for);
    if (!is_public && !guard.holds_token(visitor)) {
        return plain(401,
                     "This link is incomplete, or from an earlier run of the workbench. "
                     "Open the one that it gave when it was last started.");
    }
    // The library holds only a body of known length to the limit.
    if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
        (request.method != "GET" && !request.has_header("Content-Length"))) {
        return plain(411, "A request must state its length, and may not be compressed.");
    }
    if (parse_whole(request.get_header_value("Content-Length")).value_or(0) > kMostUploadBytes) {
        return plain(413, fmt::format("An upload may have up to {} MB.", kMostUploadBytes >> 20U));
    }
    return std::nullopt;
}

void serve_assets(httplib::Server& server) {
    for (const Asset& asset : kAssets) {
        if (!fs::exists(resource_folder() / asset.file)) {
            throw Error("the workbench's page was not built with the program",
                        "run `npm ci --prefix web/workbench` in the sources, and build again");
        }
        server.Get(asset.path, [&asset](const httplib::Request&, httplib::Response& response) {
            const FileBytes file = bytes_of_file(resource_folder() / asset.file).value();
            send_reply({200, asset.type, std::string(file.bytes)}, response);
        });
    }
}

void serve_calls(httplib::Server& server, Workbench& workbench) {
    server.Post("/api/quit", [&](const httplib::Request& request, httplib::Response& response) {
        // A colleague may use the workbench, but not stop it.
        const bool is_owner = request.remote_addr == request.local_addr;
        response.status = is_owner ? 200 : 403;
        response.set_content("{}", "application/json");
        if (is_owner) {
            // The server waits for its threads, which a long build would hold for minutes.
            workbench.stop();
            server.stop();
        }
    });
    const auto answer = [&](const httplib::Request& request, httplib::Response& response) {
        const Call call{{request.params.begin(), request.params.end()}, request.body};
        send_reply(workbench.answer(request.matches[1], request.method == "POST", call), response);
    };
    server.Get("/api/([a-z-]{1,20})", answer);
    server.Post("/api/([a-z-]{1,20})", answer);
}

void configure(httplib::Server& server) {
    // Builds and previews hold a thread each, and progress must still be answered.
    constexpr std::size_t kThreads = 32;
    server.new_task_queue = [] { return new httplib::ThreadPool(kThreads); };
    server.set_payload_max_length(kMostUploadBytes);
    // The unread body of a refused request must never be taken for another request.
    server.set_keep_alive_max_count(1);
    server.set_tcp_nodelay(true);
    // The library's own choice would let a second program listen on the same port.
    server.set_socket_options([](socket_t socket) {
        const int yes = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof(yes));
    });
    server.set_default_headers({{"Cache-Control", "no-store"},
                                {"Referrer-Policy", "same-origin"},
                                {"X-Content-Type-Options", "nosniff"},
                                {"X-Frame-Options", "SAMEORIGIN"},
                                {"Cross-Origin-Resource-Policy", "same-origin"}});
}

int bind_port(httplib::Server& server, const ServerOptions& options) {
    const int wanted = options.port.value_or(kUsualPort);
    if (wanted != 0 && server.bind_to_port(options.address, wanted)) {
        return wanted;
    }
    const int taken = options.port.value_or(0) == 0 ? server.bind_to_any_port(options.address) : -1;
    if (taken < 0) {
        throw Error("cannot listen on " + authority_of(excerpt(options.address), wanted),
                    "check that the address is this machine's, or take a free port with --port 0");
    }
    return taken;
}

/// The first is the one for the link.
Strings names_of_machine(const std::string& address) {
    if (address == "0.0.0.0" || address == "::") {
        const std::string name = g_get_host_name();
        return {name, name + ".local", "localhost", kLoopback};
    }
    return address == kLoopback ? Strings{address, "localhost"} : Strings{address};
}

}  // namespace

void serve(const ServerOptions& options, const std::function<void(const std::string&)>& announce) {
    httplib::Server server;
    configure(server);
    serve_assets(server);
    const int port = bind_port(server, options);
    fs::create_directories(options.folder);
    confine_to(options.folder, resource_folder());
    Workbench workbench(options.folder, options.jobs);
    serve_calls(server, workbench);

    const Strings names = names_of_machine(options.address);
    const Guard guard(names, port);
    server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& reply) {
        std::optional<Reply> refusal = refusal_of(request, guard);
        if (refusal) {
            send_reply(std::move(*refusal), reply);
        }
        return refusal ? Handling::Handled : Handling::Unhandled;
    });
    announce(fmt::format("http://{}/?token={}", authority_of(names.front(), port), guard.token()));
    server.listen_after_bind();
}

}  // namespace gridpress::workbench
