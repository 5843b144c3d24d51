// Stands above an exported trail, and says how far it can be trusted.
#pragma once

#include "agentlib/audit/Verification.h"

#include <QWidget>

class QLineEdit;

namespace sadna {

class PlainLabel;

struct OpenTrail {
    QString path;
    CheckedTrail checked;
};

class TrailBanner : public QWidget
{
    Q_OBJECT

public:
    TrailBanner(QAction *importTrail, QAction *closeTrail);

    // Null hides it.
    void setTrail(const std::shared_ptr<const OpenTrail> &trail);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showVerdict();

    std::shared_ptr<const OpenTrail> m_trail;
    PlainLabel *m_verdict;
    PlainLabel *m_detail;
    QLineEdit *m_head;
    QLineEdit *m_expectedHead;
    bool m_isAtFault = false;
    bool m_isProven = false;
};

} // namespace sadna
