#include "output/json.hpp"

#include "twinwake/base/unicode.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace twinwake::cli {

using nlohmann::ordered_json;

Json::Json() : value_{std::make_unique<ordered_json>()} {}
Json::Json(bool truth) : value_{std::make_unique<ordered_json>(truth)} {}
Json::Json(std::int64_t number) : value_{std::make_unique<ordered_json>(number)} {}
Json::Json(std::uint64_t number) : value_{std::make_unique<ordered_json>(number)} {}
Json::Json(double number) : value_{std::make_unique<ordered_json>(number)} {}
Json::Json(std::string_view words) : value_{std::make_unique<ordered_json>(words)} {}
Json::Json(const Json& other) : value_{std::make_unique<ordered_json>(*other.value_)} {}
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

Json& Json::operator=(Json other) noexcept {
    value_.swap(other.value_);
    return *this;
}

Json Json::object(std::initializer_list<Member> members) {
    Json json;
    *json.value_ = ordered_json::object();
    for (const auto& [key, value] : members)
        json.add(key, value);
    return json;
}

Json& Json::add(std::string_view key, const Json& value) {
    (*value_)[std::string{key}] = *value.value_;
    return *this;
}

Json Json::emptyList() {
    Json json;
    *json.value_ = ordered_json::array();
    return json;
}

void Json::append(Json element) {
    value_->push_back(std::move(*element.value_));
}

std::string Json::text() const {
    // The library puts spaces only in output of many lines, so those lines are joined again.
    std::string line;
    for (const char c : value_->dump(0, ' ', false, ordered_json::error_handler_t::replace)) {
        if (c != '\n')
            line += c;
        else if (line.back() == ',')
            line += ' ';
    }
    return printable(line); // The library lets some control codes through.
}

std::string hashText(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace twinwake::cli
