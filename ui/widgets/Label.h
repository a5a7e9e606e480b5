#pragma once

#include <QLabel>

namespace podwright::ui {

/// A label that never reads its text as HTML, and so may show what a cluster said.
class Label : public QLabel
{
public:
    enum class Style {
        Body,    // Wraps and can be selected.
        Muted,   // The same, in grey.
        Strong,  // The same, in bold.
        Caption, // One small line that names a control or a panel.
        Title,   // One large line that names a page.
    };

    explicit Label(Style style, const QString &text = {});

    /// Hides the label while it has nothing to say.
    void showText(const QString &text);
    int heightForWidth(int width) const override;

protected:
    void changeEvent(QEvent *event) override;

private:
    using Shape = std::tuple<QString, QFont, QMargins, bool>;

    void followPalette();

    Style m_style;
    mutable Shape m_measured;
    mutable QHash<int, int> m_heights; // Of that shape, by width.
};

} // namespace podwright::ui
