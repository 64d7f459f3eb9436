#include "twinwake/shell/log.hpp"

#include "twinwake/files/files.hpp"

#include <spdlog/details/os.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace twinwake::shell {

void startLog(const storage::DataFolder& data) {
    constexpr std::size_t filesKept = 3;
    const auto log = spdlog::stderr_color_mt("twinwake");
    log->set_pattern("%^%l%$: %v");
    log->sinks().front()->set_level(spdlog::level::info);
    log->set_level(spdlog::level::debug);
    log->flush_on(spdlog::level::debug);
    spdlog::set_default_logger(log);
    try {
        log->sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            (data.logs() / "twinwake.log").string(), megabyte, filesKept));
    } catch (const spdlog::spdlog_ex& failure) {
        logWarning(std::string{"no log file: "} + failure.what());
    }
}

bool messagesReachATerminal() {
    return spdlog::details::os::in_terminal(stderr);
}

void logDetail(std::string_view message) {
    spdlog::debug(printable(message));
}

void logWarning(std::string_view message) {
    spdlog::warn(printable(message));
}

} // namespace twinwake::shell
