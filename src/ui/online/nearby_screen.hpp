#pragma once

#include "common/toolkit.hpp"
#include "twinwake/net/search.hpp"
#include "twinwake/toolkit/page.hpp"
#include "twinwake/toolkit/sheet.hpp"

namespace twinwake::ui {

/// The games on the local network.
class NearbyScreen final : public PageScreen {
public:
    /// It closes before it calls `join`.
    NearbyScreen(Frame& host, net::Search search, std::function<void(const net::Address&)> join);

    [[nodiscard]] std::string_view name() const override { return "nearby"; }
    void update(float elapsedSeconds) override;

private:
    [[nodiscard]] Page page() const override;
    void layOutBody(Rect& body) override;
    void drawBody(const Canvas& canvas, Rect body) const override;

    [[nodiscard]] MenuRows describe();
    [[nodiscard]] Cells cellsOf(int row) const;

    net::Search search_;
    std::function<void(const net::Address&)> join_;
    std::vector<net::FoundGame> games_;
    std::chrono::duration<double> searching_{};
    Sheet sheet_;
};

} // namespace twinwake::ui
