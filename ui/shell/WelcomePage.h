#pragma once

#include "ui/sidebar/Catalogue.h"

#include <QWidget>

class QPushButton;

namespace podwright::ui {

class Card;
class Label;
class Table;

/// The first screen: try the demo, or pick a context. It connects to nothing.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    WelcomePage();

    void setCatalogue(const Catalogue &catalogue);

signals:
    void demoChosen();
    /// By its index in the catalogue.
    void contextChosen(int row);
    void kubeconfigWanted();

private:
    Card *makeDemoCard();
    Card *makeClusterCard();

    Table *m_contexts;
    Label *m_remark;
    QPushButton *m_demo = nullptr;
};

} // namespace podwright::ui
