#pragma once

#include "podwright/Plan.h"

#include <QWidget>

class QComboBox;

namespace podwright::ui {

class YamlEditor;

/// Edits the proposed YAML of one step at a time, so that the line of a refusal is never ambiguous.
class EditPage : public QWidget
{
    Q_OBJECT

public:
    EditPage();

    /// Starts on the first step that has a proposed text, at its first change. `diffs` are the steps'.
    void open(const Plan &review, const QList<QList<DiffRow>> &diffs);
    /// For Decision::proposed; empty while the text is unchanged.
    QMap<qsizetype, QString> changes() const;
    void markLine(int line);
    void setReadOnly(bool readOnly);

private:
    qsizetype step() const;
    void loadStep();
    void goToFirstChange();

    QList<Step> m_shownSteps;
    QList<QList<DiffRow>> m_diffs;
    QComboBox *m_steps;
    YamlEditor *m_editor;
};

} // namespace podwright::ui
