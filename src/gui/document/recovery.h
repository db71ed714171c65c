#pragma once

#include "gui/document/worker.h"

#include <QLockFile>
#include <QTimer>

namespace nqueens {

class Document;

/// Keeps a copy of unsaved edits, which outlives the program only if that crashes or is killed.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    ~Recovery() override;

    /// Loads the latest copy that no running program owns. Returns whether there was one.
    bool restore();

signals:
    void failed(const std::exception_ptr& error);

private:
    bool restoreFrom(const QString& path);
    void update();

    Document& document_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    QTimer pause_;
    std::optional<Worker> worker_{std::in_place};
};

} // namespace nqueens
