#pragma once

#include "ui/widgets/Theme.h"

#include <QWidget>

#include <optional>

namespace podwright::ui {

/// A rounded, outlined surface, tinted when it stands for a state.
class Card : public QWidget
{
    Q_OBJECT

public:
    void setTint(std::optional<Mark> tint);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Mark> m_tint;
};

} // namespace podwright::ui
