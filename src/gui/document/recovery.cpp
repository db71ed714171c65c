#include "gui/document/recovery.h"

#include "formats/board_reader.h"
#include "formats/board_writer.h"
#include "gui/document/document.h"
#include "gui/document/saved_counts.h"
#include "jobs/output_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace nqueens {
namespace {

constexpr int recoveryVersion = 1;

std::unique_ptr<QLockFile> claim(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // Only its owner's death makes it stale.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(Document& document)
    : document_(document),
      path_(dataFolder("recovery").filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")) {
    pause_.setSingleShot(true);
    pause_.setInterval(500);
    connect(&pause_, &QTimer::timeout, this, &Recovery::update);
    for (const auto change : {&Document::boardChanged, &Document::fileChanged})
        connect(&document, change, this, [this] {
            if (!pause_.isActive()) pause_.start();
        });
    connect(&*worker_, &Worker::failed, this, &Recovery::failed, Qt::SingleShotConnection);
}

Recovery::~Recovery() {
    worker_.reset(); // A write that is under way must not bring the file back.
    QFile::remove(path_);
}

bool Recovery::restore() {
    for (const QFileInfo& file :
         dataFolder("recovery").entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        std::unique_ptr<QLockFile> lock = claim(file.filePath());
        if (!lock || !restoreFrom(file.filePath())) continue;
        path_ = file.filePath();
        lock_ = std::move(lock);
        return true;
    }
    return false;
}

bool Recovery::restoreFrom(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return false;
    const QJsonDocument copy = QJsonDocument::fromJson(file.readAll());
    if (copy["version"].toInt() != recoveryVersion) return false;
    try {
        const BoardFile read = readBoards(copy["board"].toString().toStdString());
        document_.load(read.boards[0].board, {QString::fromStdString(read.title),
                                              copy["name"].toString(), copy["path"].toString()});
    } catch (const InputError&) {
        return false;
    }
    document_.undoStack().resetClean();
    return true;
}

void Recovery::update() {
    if (!document_.modified()) {
        if (lock_) worker_->start([path = path_](const Worker::Run&) { QFile::remove(path); });
        return;
    }
    if (!lock_) {
        dataFolder("recovery").mkpath(".");
        lock_ = claim(path_);
    }
    worker_->start(
        [path = path_, board = document_.board(), origin = document_.origin()](const Worker::Run&) {
            const QJsonObject copy{
                {"version", recoveryVersion},
                {"name", origin.name},
                {"path", origin.savePath},
                {"board", QString::fromStdString(writeNative(board, origin.title.toStdString()))}};
            replaceFile(QFileInfo(path).filesystemFilePath(),
                        QJsonDocument(copy).toJson().toStdString());
        });
}

} // namespace nqueens
