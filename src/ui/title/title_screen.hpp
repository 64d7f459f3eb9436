#pragma once

#include "widgets/menu.hpp"

namespace twinwake::ui {

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Context& shared);

    [[nodiscard]] std::string_view name() const override { return "title"; }
    void update(float elapsedSeconds) override;
    void draw(const Canvas& canvas) override;

private:
    Menu menu_;
    float idleSeconds_{};
};

} // namespace twinwake::ui
