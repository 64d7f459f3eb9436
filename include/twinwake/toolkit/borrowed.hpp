#pragma once

namespace twinwake::toolkit {

/// A reference that is const when its holder is. A screen keeps what it is lent in these, so that
/// the compiler stops its `draw` from changing anything.
template <class Value>
class Borrowed {
public:
    Borrowed(Value& value) : value_{&value} {}
    Borrowed(Borrowed&) = default; ///< But not from a const one.
    Borrowed(Borrowed&&) noexcept = default;
    Borrowed& operator=(Borrowed&&) noexcept = default;
    ~Borrowed() = default;

    Value* operator->() { return value_; }
    const Value* operator->() const { return value_; }
    Value& operator*() { return *value_; }
    const Value& operator*() const { return *value_; }
    operator Value&() { return *value_; }
    operator const Value&() const { return *value_; }

private:
    Value* value_;
};

} // namespace twinwake::toolkit
