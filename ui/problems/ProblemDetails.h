#pragma once

#include "inspect/Problems.h"
#include "ui/widgets/TextView.h"

namespace podwright::ui {

/// The whole summary of the selected problem, and its evidence.
class ProblemDetails : public TextView
{
    Q_OBJECT

public:
    ProblemDetails();

    /// Stays where the reader is while the problem is the same one.
    void showProblem(const std::optional<inspect::Problem> &problem);

protected:
    void rewrite() override;

private:
    QTextCursor paragraph(int spaceAbove);
    void writeProblem(const inspect::Problem &problem);

    std::optional<inspect::Problem> m_problem;
};

} // namespace podwright::ui
