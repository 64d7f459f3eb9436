#include "output/json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace twinwake::cli {

Json::Json(double number) : text_{nlohmann::json(number).dump()} {}

Json::Json(std::string_view words)
    : text_{nlohmann::json(words).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)} {}

Json Json::object(std::initializer_list<Member> members) {
    Json json;
    json.text_ = "{}";
    for (const auto& [key, value] : members)
        json.add(key, value);
    return json;
}

Json& Json::add(std::string_view key, const Json& value) {
    append(Json(key).text_ + ": " + value.text_);
    return *this;
}

void Json::append(const std::string& part) {
    const bool first = text_.size() == 2;
    text_.insert(text_.size() - 1, first ? part : ", " + part);
}

std::ostream& operator<<(std::ostream& out, const Json& json) {
    return out << json.text();
}

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace twinwake::cli
