# Model-translated. See docs/languages.md.
texts:
  - en: start child processes with spawn, or touch the GPU only after forking
    ru: запускайте дочерние процессы через spawn или обращайтесь к GPU только после fork
    ja: 子プロセスを spawn で起動するか、fork の後で初めて GPU を使う
    zh: 用 spawn 启动子进程，或者只在 fork 之后才使用 GPU
  - en: touch the GPU only after forking, since Python 2 cannot spawn
    ru: обращайтесь к GPU только после fork, так как в Python 2 нет spawn
    ja: Python 2 には spawn がないため、fork の後で初めて GPU を使う
    zh: 只在 fork 之后才使用 GPU，因为 Python 2 不支持 spawn
  - en: keep labels within 0 to classes - 1, token ids below the embedding's size, and sequences within the model's length; then restart the process, since the GPU context stays broken
    ru: держите метки в диапазоне от 0 до числа классов минус 1, id токенов меньше размера эмбеддинга, а последовательности не длиннее предела модели; затем перезапустите процесс, так как контекст GPU остаётся сломанным
    ja: ラベルは 0 からクラス数 - 1 まで、トークン ID は埋め込みのサイズ未満、シーケンスはモデルの最大長以内に収める。GPU コンテキストは壊れたままなので、その後プロセスを再起動する
    zh: 确保标签在 0 到类别数 - 1 之间、token id 小于嵌入表的大小、序列不超过模型的长度；然后重启进程，因为 GPU 上下文仍是损坏的
  - en: find the real line by making launches synchronous; one batch on the CPU often gives a plain error too
    ru: найдите настоящую строку, сделав запуски ядер синхронными; один батч на CPU тоже часто даёт понятную ошибку
    ja: カーネルの起動を同期的にして、本当の行を見つける。CPU で 1 バッチ実行しても、分かりやすいエラーが出ることが多い
    zh: 让核函数同步启动以找到真正出错的行；在 CPU 上运行一个批次往往也能得到明确的错误
  - en: have the toolkit name the kernel and address (before CUDA 11 the tool is `cuda-memcheck`); then check that operation's indices, devices and sizes (over 2^31 elements is a common one)
    ru: узнайте ядро и адрес с помощью инструмента из CUDA Toolkit (до CUDA 11 это `cuda-memcheck`); затем проверьте индексы, устройства и размеры этой операции (часто виноваты более 2^31 элементов)
    ja: ツールキットのツールでカーネルとアドレスを特定する（CUDA 11 より前は `cuda-memcheck`）。次に、その演算のインデックス、デバイス、サイズを確認する（要素数が 2^31 を超えるのはよくある原因）
    zh: 用工具包找出核函数和地址（CUDA 11 之前的工具是 `cuda-memcheck`）；然后检查该运算的索引、设备和大小（元素数超过 2^31 是常见原因）
  - en: if the kernel is a library's, try its newest release
    ru: если ядро из библиотеки, попробуйте её новейшую версию
    ja: ライブラリのカーネルなら、その最新リリースを試す
    zh: 如果核函数来自某个库，试试它的最新版本
  - en: move the model and every input to the same device
    ru: перенесите модель и все входы на одно устройство
    ja: モデルとすべての入力を同じデバイスへ移す
    zh: 把模型和所有输入移到同一设备上
  - en: print the shapes and types that go into the failing call, and make them agree with what the layer expects
    ru: выведите формы и типы, которые попадают в упавший вызов, и приведите их к тем, что ждёт слой
    ja: 失敗する呼び出しに渡る形状と型を出力し、層の想定に合わせる
    zh: 打印传入出错调用的形状和类型，使其符合该层的预期
  - en: cast the inputs and the weights to one data type that the operation supports
    ru: приведите входы и веса к одному типу данных, который поддерживает операция
    ja: 入力と重みを、その演算が対応する同じデータ型にそろえる
    zh: 把输入和权重转换为该运算支持的同一种数据类型
  - en: check for an empty tensor or a huge dimension; in your own kernel, use fewer threads per block or smaller tiles
    ru: проверьте, нет ли пустого тензора или огромной размерности; в своём ядре уменьшите число потоков в блоке или размер тайлов
    ja: 空のテンソルや巨大な次元がないか確認する。自作のカーネルなら、ブロックあたりのスレッド数かタイルを小さくする
    zh: 检查是否有空张量或超大的维度；若是自己写的核函数，减少每块的线程数或缩小分块
  - en: find where NaN or out-of-range values first appear; float16 overflow and a high learning rate are the usual sources
    ru: найдите, где впервые появляются NaN или значения вне диапазона; обычно виноваты переполнение float16 и высокая скорость обучения
    ja: NaN や範囲外の値が最初に現れる場所を探す。float16 のオーバーフローや高すぎる学習率がよくある原因
    zh: 找出 NaN 或越界值最早出现的位置；常见来源是 float16 溢出和过高的学习率
  - en: name the network interface on which the nodes reach each other (in place of eth0), and open their firewalls to each other
    ru: укажите сетевой интерфейс, через который узлы видят друг друга (вместо eth0), и откройте их брандмауэры друг для друга
    ja: ノード同士が通信できるネットワークインターフェースを（eth0 の代わりに）指定し、互いのファイアウォールを開ける
    zh: 指定各节点能互通的网卡（替换 eth0），并相互开放防火墙
  - en: check that `MASTER_ADDR` and `MASTER_PORT` name rank 0 and are reachable from every node, and that all ranks were started
    ru: проверьте, что `MASTER_ADDR` и `MASTER_PORT` указывают на ранг 0 и доступны со всех узлов и что запущены все ранги
    ja: "`MASTER_ADDR` と `MASTER_PORT` がランク 0 を指して全ノードから到達できること、全ランクが起動していることを確認する"
    zh: 检查 `MASTER_ADDR` 和 `MASTER_PORT` 是否指向 rank 0 且每个节点都能访问，以及所有 rank 是否都已启动
  - en: use another port (`torchrun --master_port 29501`), or stop the earlier job that still holds this one
    ru: возьмите другой порт (`torchrun --master_port 29501`) или остановите прежнюю задачу, которая ещё держит этот
    ja: 別のポートを使う（`torchrun --master_port 29501`）か、このポートを保持している以前のジョブを止める
    zh: 换一个端口（`torchrun --master_port 29501`），或停止仍占用该端口的旧任务
  - en: go over plain sockets to test it; if that works, check `ibstat` and `ulimit -l` (it should be unlimited) on each node
    ru: для проверки перейдите на обычные сокеты; если так работает, проверьте на каждом узле `ibstat` и `ulimit -l` (должно быть unlimited)
    ja: 試しに通常のソケットで通信する。それで動けば、各ノードで `ibstat` と `ulimit -l`（unlimited であるべき）を確認する
    zh: 改用普通套接字试试；若能运行，在每个节点上检查 `ibstat` 和 `ulimit -l`（应为 unlimited）
  - en: turn off direct transfers between cards, and InfiniBand; if that works, look at IOMMU and ACS in the firmware settings
    ru: отключите прямые передачи между картами и InfiniBand; если так работает, посмотрите IOMMU и ACS в настройках прошивки
    ja: GPU 間の直接転送と InfiniBand を無効にする。それで動けば、ファームウェア設定の IOMMU と ACS を見直す
    zh: 关闭显卡间的直接传输和 InfiniBand；若能运行，检查固件设置中的 IOMMU 和 ACS
  - en: make every rank run the same collectives in the same order; look for work that only rank 0 does, and for ranks with fewer batches
    ru: сделайте так, чтобы все ранги выполняли одни и те же коллективные операции в одном порядке; ищите работу, которую делает только ранг 0, и ранги с меньшим числом батчей
    ja: 全ランクが同じ集団通信を同じ順序で実行するようにする。ランク 0 だけが行う処理や、バッチ数の少ないランクを探す
    zh: 让每个 rank 以相同顺序执行相同的集合通信；留意只有 rank 0 才做的工作，以及批次较少的 rank
  - en: if one rank is only slow (preprocessing, evaluation, saving), wait longer for it
    ru: если один ранг просто медленный (предобработка, оценка, сохранение), ждите его дольше
    ja: あるランクが遅いだけ（前処理、評価、保存）なら、待ち時間を延ばす
    zh: 如果只是某个 rank 较慢（预处理、评估、保存），延长等待时间
  - en: use every parameter in the loss on every rank, or tell DDP to look for unused ones
    ru: используйте все параметры в функции потерь на каждом ранге или включите в DDP поиск неиспользуемых
    ja: 全ランクで全パラメーターを損失に使うか、未使用パラメーターの検出を DDP に指示する
    zh: 在每个 rank 上让所有参数都参与损失计算，或让 DDP 查找未使用的参数
  - en: pass `use_reentrant=False` to gradient checkpointing (PyTorch 1.11 and later), and use parameters only inside `forward`
    ru: передайте `use_reentrant=False` в чекпойнтинг градиентов (PyTorch 1.11 и новее) и используйте параметры только внутри `forward`
    ja: 勾配チェックポイントに `use_reentrant=False` を渡し（PyTorch 1.11 以降）、パラメーターは `forward` の中でだけ使う
    zh: 给梯度检查点传入 `use_reentrant=False`（PyTorch 1.11 及以上），并只在 `forward` 内使用参数
  - en: read all ranks' logs together, to find the one that failed first
    ru: прочитайте логи всех рангов вместе, чтобы найти упавший первым
    ja: 全ランクのログをまとめて読み、最初に失敗したランクを見つける
    zh: 把所有 rank 的日志放在一起读，找出最先失败的那个
  - en: run where there is an NVIDIA card (on a cluster, a GPU node; in a hosted notebook, a GPU runtime); to check this environment for such a machine, add `--gpu NAME`
    ru: запускайте там, где есть карта NVIDIA (на кластере это узел с GPU, в облачном ноутбуке среда с GPU); чтобы проверить это окружение для такой машины, добавьте `--gpu NAME`
    ja: NVIDIA の GPU がある場所で実行する（クラスターなら GPU ノード、クラウドのノートブックなら GPU ランタイム）。そのマシンを想定してこの環境を確認するには `--gpu NAME` を付ける
    zh: 在有 NVIDIA 显卡的地方运行（集群上用 GPU 节点，在线 notebook 中用 GPU 运行时）；要针对那样的机器检查此环境，加上 `--gpu NAME`
  - en: start the container with `NVIDIA_DRIVER_CAPABILITIES=compute,utility`, so that it is given the library
    ru: запустите контейнер с `NVIDIA_DRIVER_CAPABILITIES=compute,utility`, чтобы он получил эту библиотеку
    ja: ライブラリが渡されるよう、`NVIDIA_DRIVER_CAPABILITIES=compute,utility` を付けてコンテナーを起動する
    zh: 用 `NVIDIA_DRIVER_CAPABILITIES=compute,utility` 启动容器，使它得到该库
  - en: install NVIDIA's driver again, and restart
    ru: переустановите драйвер NVIDIA и перезагрузите компьютер
    ja: NVIDIA のドライバーを入れ直して再起動する
    zh: 重新安装 NVIDIA 驱动并重启
  - en: install the driver's compute libraries in the same version (`libnvidia-compute` on Ubuntu, `libcuda1` on Debian)
    ru: установите вычислительные библиотеки драйвера той же версии (`libnvidia-compute` в Ubuntu, `libcuda1` в Debian)
    ja: 同じバージョンのドライバーの計算用ライブラリをインストールする（Ubuntu では `libnvidia-compute`、Debian では `libcuda1`）
    zh: 安装相同版本的驱动计算库（Ubuntu 上是 `libnvidia-compute`，Debian 上是 `libcuda1`）
  - en: "it is installed where Windows does not look: put `{unsearched-folders}` on `PATH`"
    ru: "библиотека установлена там, где Windows не ищет: добавьте `{unsearched-folders}` в `PATH`"
    ja: Windows が探さない場所にインストールされているので、`{unsearched-folders}` を `PATH` に追加する
    zh: 它装在 Windows 不搜索的位置：把 `{unsearched-folders}` 加入 `PATH`
  - en: "it is installed where the loader does not look: put `{unsearched-folders}` on `LD_LIBRARY_PATH`"
    ru: "библиотека установлена там, где загрузчик не ищет: добавьте `{unsearched-folders}` в `LD_LIBRARY_PATH`"
    ja: ローダーが探さない場所にインストールされているので、`{unsearched-folders}` を `LD_LIBRARY_PATH` に追加する
    zh: 它装在加载器不搜索的位置：把 `{unsearched-folders}` 加入 `LD_LIBRARY_PATH`
  - en: remove `{library-path}`, which was renamed or linked from another release
    ru: "удалите `{library-path}`: это переименованный файл другой версии или ссылка на него"
    ja: 別のリリースから名前変更またはリンクされた `{library-path}` を削除する
    zh: 删除 `{library-path}`，它是从另一版本改名或链接而来的
  - en: make sure that the disk has room, then reinstall the package that the file belongs to without the installer's cache (`pip install --force-reinstall --no-cache-dir`)
    ru: убедитесь, что на диске есть место, и переустановите пакет с этим файлом без кэша установщика (`pip install --force-reinstall --no-cache-dir`)
    ja: ディスクの空きを確かめてから、そのファイルを含むパッケージをキャッシュなしで入れ直す（`pip install --force-reinstall --no-cache-dir`）
    zh: 确认磁盘有空间，然后不使用缓存重新安装该文件所属的包（`pip install --force-reinstall --no-cache-dir`）
  - en: install the package that provides the library, or reinstall the framework if it is one of its own
    ru: установите пакет с этой библиотекой или переустановите фреймворк, если она входит в него
    ja: そのライブラリを提供するパッケージをインストールする。フレームワーク付属のものなら、フレームワークを入れ直す
    zh: 安装提供该库的包；若它是框架自带的，就重新安装框架
  - en: install an older release of that library, from before it dropped this card
    ru: установите более старую версию этой библиотеки, ещё поддерживающую эту карту
    ja: この GPU への対応が打ち切られる前の、古いリリースのライブラリをインストールする
    zh: 安装该库仍支持这块显卡的旧版本
  - en: install a release of that library made for CUDA {first-cuda-for-card} or newer
    ru: установите версию этой библиотеки для CUDA {first-cuda-for-card} или новее
    ja: CUDA {first-cuda-for-card} 以降向けのリリースのライブラリをインストールする
    zh: 安装该库面向 CUDA {first-cuda-for-card} 或更高版本的发行版
  - en: install a release of it that holds code for this card
    ru: установите её версию, в которой есть код для этой карты
    ja: この GPU 向けのコードを含むリリースをインストールする
    zh: 安装它包含这块显卡代码的版本
  - en: run on GPU {free-card}, which has room
    ru: запустите на GPU {free-card}, где есть место
    ja: 空きのある GPU {free-card} で実行する
    zh: 在还有空间的 GPU {free-card} 上运行
  - en: "stop what holds the card if it is yours, or wait for it: {holders}"
    ru: "остановите то, что занимает карту, если это ваш процесс, или дождитесь его: {holders}"
    ja: "GPU を保持しているプロセスが自分のものなら止め、そうでなければ終了を待つ: {holders}"
    zh: 占用显卡的进程若是你的就停止它，否则等它结束：{holders}
  - en: find what holds the memory; from inside a container, only `nvidia-smi` on the host can show it
    ru: найдите, что занимает память; если вы в контейнере, это покажет только `nvidia-smi` на хосте
    ja: メモリを保持しているものを探す。コンテナー内からは見えず、ホストの `nvidia-smi` でだけ分かる
    zh: 找出是谁占用了显存；若在容器内，只有主机上的 `nvidia-smi` 才能显示
  - en: build `{part}` again for this card, if it supports it
    ru: пересоберите `{part}` для этой карты, если она поддерживается
    ja: 対応していれば、`{part}` をこの GPU 向けにビルドし直す
    zh: 若 `{part}` 支持这块显卡，为它重新构建
  - en: stop preloading `{wrong-library}`
    ru: уберите предзагрузку `{wrong-library}`
    ja: "`{wrong-library}` のプリロードをやめる"
    zh: 不要再预加载 `{wrong-library}`
  - en: if it fails again after a reboot, reinstall the NVIDIA driver
    ru: если после перезагрузки сбой повторится, переустановите драйвер NVIDIA
    ja: 再起動後も失敗するなら、NVIDIA ドライバーを入れ直す
    zh: 若重启后仍然失败，重新安装 NVIDIA 驱动
  - en: undo any overclocking or undervolting of the card and its memory, then power the machine off and on
    ru: отмените разгон и андервольтинг карты и её памяти, затем выключите и включите машину
    ja: GPU とそのメモリのオーバークロックや低電圧化を元に戻し、マシンの電源を入れ直す
    zh: 撤销对显卡及显存的超频或降压，然后关机再开机
  - en: give each step longer
    ru: дайте каждому шагу больше времени
    ja: 各ステップの制限時間を延ばす
    zh: 给每个步骤更长的时间
  - en: install the framework into a new environment, so that it gets the CUDA libraries that it was built with
    ru: установите фреймворк в новое окружение, чтобы он получил те библиотеки CUDA, с которыми собран
    ja: ビルド時と同じ CUDA ライブラリが入るよう、フレームワークを新しい環境にインストールする
    zh: 把框架装到新环境中，使它得到构建时所用的 CUDA 库
  - en: let the pool grow on demand, before the model is built
    ru: разрешите пулу расти по мере надобности, до построения модели
    ja: モデルを構築する前に、プールを必要に応じて拡張する設定にする
    zh: 在构建模型之前，让内存池按需增长
  - en: set `allow_growth` in the `ConfigProto` that the session is created with
    ru: задайте `allow_growth` в `ConfigProto`, с которым создаётся сессия
    ja: セッションの作成に使う `ConfigProto` で `allow_growth` を設定する
    zh: 在创建会话所用的 `ConfigProto` 中设置 `allow_growth`
  - en: stop JAX from reserving most of the card at start
    ru: запретите JAX резервировать почти всю карту при старте
    ja: JAX が起動時に GPU メモリの大半を確保しないようにする
    zh: 不让 JAX 在启动时预留大部分显存
  - en: turn growth on without editing code
    ru: включите рост пула, не меняя код
    ja: コードを変えずに、必要に応じた確保を有効にする
    zh: 不改代码就开启按需增长
  - en: cap the pool where the script sets up the GPU, at a fraction of {safe-fraction} or a `memory_limit` of {safe-limit-mib}
    ru: ограничьте пул там, где скрипт настраивает GPU, долей {safe-fraction} или значением `memory_limit` {safe-limit-mib}
    ja: スクリプトが GPU を設定している箇所で、プールの割合を {safe-fraction} に、または `memory_limit` を {safe-limit-mib} にする
    zh: 在脚本设置 GPU 的地方限制内存池，把比例设为 {safe-fraction}，或把 `memory_limit` 设为 {safe-limit-mib}
  - en: cap the pool so that the libraries have room
    ru: ограничьте пул, чтобы библиотекам осталось место
    ja: ライブラリの分が残るよう、プールに上限を設ける
    zh: 限制内存池的大小，给各个库留出空间
  - en: cap the pool at a fraction that leaves the libraries room, in the same `config`
    ru: в том же `config` ограничьте пул долей, которая оставляет место библиотекам
    ja: 同じ `config` で、ライブラリの分が残る割合にプールを制限する
    zh: 在同一个 `config` 中，把内存池限制在能给各个库留出空间的比例
  - en: cap the pool in the same `config`, and lower the fraction until the run starts
    ru: в том же `config` ограничьте пул и уменьшайте долю, пока запуск не пройдёт
    ja: 同じ `config` でプールに上限を設け、起動できるまで割合を下げる
    zh: 在同一个 `config` 中限制内存池，并逐步降低比例直到能启动
  - en: lower vLLM's `--gpu-memory-utilization`, for example to 0.8
    ru: уменьшите `--gpu-memory-utilization` в vLLM, например до 0.8
    ja: vLLM の `--gpu-memory-utilization` を、たとえば 0.8 に下げる
    zh: 调低 vLLM 的 `--gpu-memory-utilization`，例如调到 0.8
  - en: cap PyTorch's cache, so that cuBLAS, cuDNN and NCCL find memory outside it
    ru: ограничьте кэш PyTorch, чтобы cuBLAS, cuDNN и NCCL нашли память вне его
    ja: cuBLAS、cuDNN、NCCL が外側のメモリを使えるよう、PyTorch のキャッシュに上限を設ける
    zh: 限制 PyTorch 的缓存，使 cuBLAS、cuDNN 和 NCCL 能在缓存之外找到显存
  - en: hand PyTorch's cached memory back just before the call that fails
    ru: освободите кэшированную память PyTorch прямо перед падающим вызовом
    ja: 失敗する呼び出しの直前に、PyTorch のキャッシュを解放する
    zh: 在出错的调用之前释放 PyTorch 缓存的显存
  - en: raise or remove the `set_per_process_memory_fraction` limit
    ru: повысьте или уберите лимит `set_per_process_memory_fraction`
    ja: "`set_per_process_memory_fraction` の上限を上げるか、外す"
    zh: 提高或取消 `set_per_process_memory_fraction` 的限制
  - en: if the card has room, raise the server's share of it (`--gpu-memory-utilization` in vLLM, `--mem-fraction-static` in SGLang)
    ru: если на карте есть место, увеличьте долю сервера (`--gpu-memory-utilization` в vLLM, `--mem-fraction-static` в SGLang)
    ja: GPU に空きがあれば、サーバーの割り当てを増やす（vLLM では `--gpu-memory-utilization`、SGLang では `--mem-fraction-static`）
    zh: 若显卡还有空间，提高服务所占的份额（vLLM 中是 `--gpu-memory-utilization`，SGLang 中是 `--mem-fraction-static`）
  - en: find what holds the memory, and stop it if it is yours (an idle notebook kernel is the usual one)
    ru: найдите, что занимает память, и остановите, если это ваш процесс (обычно это простаивающее ядро ноутбука)
    ja: メモリを保持しているプロセスを探し、自分のものなら止める（放置されたノートブックのカーネルが典型）
    zh: 找出占用显存的进程，若是你的就停止它（常见的是闲置的 notebook 内核）
  - en: see what holds the memory under Details in Task Manager (add the column Dedicated GPU memory), and close it
    ru: посмотрите, что занимает память, на вкладке "Подробности" Диспетчера задач (добавьте столбец выделенной памяти GPU), и закройте это
    ja: タスクマネージャーの「詳細」で（「専用 GPU メモリ」列を追加して）メモリを保持しているものを調べ、終了する
    zh: 在任务管理器的“详细信息”中（添加“专用 GPU 内存”列）查看是谁占用了显存，并将其关闭
  - en: run on a card that `nvidia-smi` shows as free, putting its index in place of 1
    ru: запустите на карте, которая по данным `nvidia-smi` свободна, подставив её индекс вместо 1
    ja: "`nvidia-smi` で空いている GPU で実行する（1 をその番号に置き換える）"
    zh: 在 `nvidia-smi` 显示为空闲的显卡上运行，把 1 换成它的编号
  - en: give each rank its own card before anything touches CUDA, and load checkpoints with `map_location="cpu"`
    ru: назначьте каждому рангу свою карту до первого обращения к CUDA и загружайте чекпойнты с `map_location="cpu"`
    ja: CUDA に触れる前に各ランクへ専用の GPU を割り当て、チェックポイントは `map_location="cpu"` で読み込む
    zh: 在使用 CUDA 之前给每个 rank 分配各自的显卡，并用 `map_location="cpu"` 加载检查点
  - en: halve the batch size, or shrink the input or the model
    ru: уменьшите батч вдвое либо уменьшите входные данные или модель
    ja: バッチサイズを半分にするか、入力やモデルを小さくする
    zh: 把批大小减半，或缩小输入或模型
  - en: an array passed to `fit` is copied to the GPU whole, whatever the batch size; feed it from a generator or a `Sequence`
    ru: массив, переданный в `fit`, копируется на GPU целиком при любом размере батча; подавайте его через генератор или `Sequence`
    ja: "`fit` に渡した配列はバッチサイズに関係なく丸ごと GPU へコピーされるので、ジェネレーターか `Sequence` から供給する"
    zh: 传给 `fit` 的数组无论批大小如何都会整个复制到 GPU；改用生成器或 `Sequence` 提供数据
  - en: lower `--max-model-len` or `--max-num-seqs`, use a quantised model, or spread it with `--tensor-parallel-size`
    ru: уменьшите `--max-model-len` или `--max-num-seqs`, возьмите квантованную модель или распределите её через `--tensor-parallel-size`
    ja: "`--max-model-len` か `--max-num-seqs` を下げる、量子化モデルを使う、または `--tensor-parallel-size` で分散する"
    zh: 调低 `--max-model-len` 或 `--max-num-seqs`，使用量化模型，或用 `--tensor-parallel-size` 分摊到多卡
  - en: halve the batch size or sequence length (gradient accumulation keeps the effective batch), and evaluate under `torch.no_grad()`
    ru: уменьшите вдвое батч или длину последовательности (накопление градиентов сохранит эффективный батч), а оценку выполняйте под `torch.no_grad()`
    ja: バッチサイズかシーケンス長を半分にし（勾配累積で実効バッチは保てる）、評価は `torch.no_grad()` の中で行う
    zh: 把批大小或序列长度减半（梯度累积可保持有效批大小），并在 `torch.no_grad()` 下做评估
  - en: put fewer layers on the GPU (`-ngl`), shorten the context (`-c`), or use a smaller quantisation
    ru: поместите на GPU меньше слоёв (`-ngl`), сократите контекст (`-c`) или возьмите более компактное квантование
    ja: GPU に載せる層を減らす（`-ngl`）、コンテキストを短くする（`-c`）、またはより小さい量子化を使う
    zh: 减少放到 GPU 上的层数（`-ngl`）、缩短上下文（`-c`），或使用更小的量化
  - en: lower `num_ctx` or `num_gpu`, or use a smaller model or quantisation
    ru: уменьшите `num_ctx` или `num_gpu` либо возьмите модель или квантование поменьше
    ja: "`num_ctx` か `num_gpu` を下げるか、より小さいモデルや量子化を使う"
    zh: 调低 `num_ctx` 或 `num_gpu`，或使用更小的模型或量化
  - en: lower the batch size, or use `compute_type="int8"` or a smaller model
    ru: уменьшите батч либо возьмите `compute_type="int8"` или модель поменьше
    ja: バッチサイズを下げるか、`compute_type="int8"` やより小さいモデルを使う
    zh: 调低批大小，或使用 `compute_type="int8"` 或更小的模型
  - en: compute in 16 bits, which about halves the activations
    ru: "считайте в 16 битах: это сокращает активации примерно вдвое"
    ja: 16 ビットで計算する。アクティベーションがほぼ半分になる
    zh: 用 16 位计算，激活值约可减半
  - en: use mixed precision or gradient checkpointing; if the weights alone do not fit, quantise or shard them
    ru: используйте смешанную точность или чекпойнтинг градиентов; если не помещаются сами веса, квантуйте или шардируйте их
    ja: 混合精度か勾配チェックポイントを使う。重みだけで収まらないなら、量子化するか分割する
    zh: 使用混合精度或梯度检查点；若仅权重就放不下，将其量化或分片
  - en: let the allocator's segments grow instead of splitting
    ru: разрешите сегментам аллокатора расти, а не дробиться
    ja: アロケーターのセグメントを、分割ではなく拡張させる
    zh: 让分配器的内存段扩展而不是拆分
  - en: stop the allocator from splitting large blocks
    ru: запретите аллокатору дробить крупные блоки
    ja: アロケーターが大きなブロックを分割しないようにする
    zh: 不让分配器拆分大的内存块
  - en: use CUDA's own allocator, which can join free pieces
    ru: используйте собственный аллокатор CUDA, который умеет объединять свободные куски
    ja: 空き領域を結合できる CUDA 自身のアロケーターを使う
    zh: 使用 CUDA 自带的分配器，它能合并空闲的碎片
  - en: feed the data from threads instead of processes
    ru: подавайте данные из потоков, а не из процессов
    ja: プロセスではなくスレッドでデータを供給する
    zh: 用线程而不是进程来提供数据
  - en: give the job more RAM (Slurm `--mem`, Docker `--memory`, a pod's memory limit, `memory=` in `.wslconfig`), or close other programs
    ru: дайте задаче больше оперативной памяти (`--mem` в Slurm, `--memory` в Docker, лимит памяти пода, `memory=` в `.wslconfig`) или закройте другие программы
    ja: ジョブの RAM を増やす（Slurm の `--mem`、Docker の `--memory`、Pod のメモリ上限、`.wslconfig` の `memory=`）か、他のプログラムを閉じる
    zh: 给任务更多内存（Slurm 的 `--mem`、Docker 的 `--memory`、pod 的内存限额、`.wslconfig` 中的 `memory=`），或关闭其他程序
  - en: enlarge the paging file (System Properties, Advanced, Performance, Virtual memory), or close other programs
    ru: увеличьте файл подкачки (Свойства системы, Дополнительно, Быстродействие, Виртуальная память) или закройте другие программы
    ja: ページングファイルを大きくする（システムのプロパティ、詳細設定、パフォーマンス、仮想メモリ）か、他のプログラムを閉じる
    zh: 增大页面文件（系统属性、高级、性能、虚拟内存），或关闭其他程序
  - en: hold less in RAM, with fewer data workers, a smaller batch or shuffle buffer, or by streaming the data
    ru: "держите в оперативной памяти меньше: сократите число воркеров, батч или буфер перемешивания либо читайте данные потоком"
    ja: データワーカー、バッチ、シャッフルバッファーを減らすか、データをストリーミングして、RAM の使用量を減らす
    zh: 减少内存占用：减少数据加载进程、缩小批次或 shuffle 缓冲区，或流式读取数据
  - en: use a smaller model or quantisation, or a shorter context
    ru: возьмите модель или квантование поменьше либо сократите контекст
    ja: より小さいモデルや量子化を使うか、コンテキストを短くする
    zh: 使用更小的模型或量化，或更短的上下文
  - en: enlarge /dev/shm
    ru: увеличьте /dev/shm
    ja: "/dev/shm を大きくする"
    zh: 增大 /dev/shm
  - en: load data in the main process, which is slower but needs no workers
    ru: "загружайте данные в основном процессе: это медленнее, но воркеры не нужны"
    ja: メインプロセスでデータを読み込む。遅くなるが、ワーカーは不要になる
    zh: 在主进程中加载数据，速度较慢但不需要 worker
  - en: as a last resort, run on the CPU, which is much slower
    ru: в крайнем случае запустите на CPU, что намного медленнее
    ja: 最後の手段として、CPU で実行する（かなり遅くなる）
    zh: 万不得已时在 CPU 上运行，速度会慢很多
  - en: install a newer build; on that machine, this prints the command
    ru: установите более новую сборку; команду для этого на той машине выведет
    ja: 新しいビルドをインストールする。そのマシンで次を実行すると、コマンドが表示される
    zh: 安装更新的构建；在那台机器上运行下面这条可得到安装命令
  - en: move to a TensorFlow built for CUDA {first-cuda-for-card} or newer; where no official one is, NVIDIA's containers support new cards first, also for TensorFlow 1 (on Windows, in WSL2)
    ru: перейдите на TensorFlow, собранный для CUDA {first-cuda-for-card} или новее; если официального нет, контейнеры NVIDIA первыми поддерживают новые карты, в том числе для TensorFlow 1 (в Windows через WSL2)
    ja: CUDA {first-cuda-for-card} 以降向けの TensorFlow に移行する。公式版がない場合は、NVIDIA のコンテナーが TensorFlow 1 も含めて新しい GPU にいち早く対応している（Windows では WSL2 で使う）
    zh: 改用面向 CUDA {first-cuda-for-card} 或更高版本的 TensorFlow；若没有官方版本，NVIDIA 的容器会最先支持新显卡，TensorFlow 1 也有（Windows 上通过 WSL2 使用）
  - en: install a build made with CUDA {first-cuda-for-card} or newer, the first that knows this card
    ru: "установите сборку с CUDA не ниже {first-cuda-for-card}: это первая версия, которая знает эту карту"
    ja: この GPU に初めて対応した CUDA {first-cuda-for-card} 以降で作られたビルドをインストールする
    zh: 安装用 CUDA {first-cuda-for-card} 或更高版本构建的包，从该版本起才支持这块显卡
  - en: install a newer build, made with a CUDA release that knows this card
    ru: установите более новую сборку с версией CUDA, которая знает эту карту
    ja: この GPU に対応した CUDA で作られた、新しいビルドをインストールする
    zh: 安装更新的构建，其 CUDA 版本须支持这块显卡
  - en: install an older build; on that machine, this prints the command
    ru: установите более старую сборку; команду для этого на той машине выведет
    ja: 古いビルドをインストールする。そのマシンで次を実行すると、コマンドが表示される
    zh: 安装较旧的构建；在那台机器上运行下面这条可得到安装命令
  - en: install an older build that still targets compute capability {capability}; CUDA {last-cuda-for-card} is the last that can
    ru: установите более старую сборку, ещё поддерживающую compute capability {capability}; последней это умеет CUDA {last-cuda-for-card}
    ja: Compute Capability {capability} をまだ対象とする古いビルドをインストールする（対応は CUDA {last-cuda-for-card} まで）
    zh: 安装仍支持计算能力 {capability} 的旧构建；CUDA {last-cuda-for-card} 是最后一个支持它的版本
  - en: install an older build that still targets this card, or build from source for it
    ru: установите более старую сборку, ещё поддерживающую эту карту, или соберите для неё из исходников
    ja: この GPU をまだ対象とする古いビルドをインストールするか、ソースからビルドする
    zh: 安装仍支持这块显卡的旧构建，或为它从源码构建
  - en: keep the driver, and {plan}
    ru: оставьте драйвер и {plan}
    ja: ドライバーはそのままにして、{plan}
    zh: 保留驱动，{plan}
  - en: keep the driver, and install a build made for CUDA {driver-cuda} or older
    ru: оставьте драйвер и установите сборку для CUDA {driver-cuda} или старее
    ja: ドライバーはそのままにして、CUDA {driver-cuda} 以前向けのビルドをインストールする
    zh: 保留驱动，安装面向 CUDA {driver-cuda} 或更低版本的构建
  - en: keep the driver, and install a build for it; on that machine, this prints the command
    ru: оставьте драйвер и установите сборку под него; команду для этого на той машине выведет
    ja: ドライバーはそのままにして、それに合うビルドをインストールする。そのマシンで次を実行すると、コマンドが表示される
    zh: 保留驱动，安装与之匹配的构建；在那台机器上运行下面这条可得到安装命令
  - en: keep the driver, and install a build made for the CUDA version that `nvidia-smi` shows, or an older one
    ru: оставьте драйвер и установите сборку для той версии CUDA, которую показывает `nvidia-smi`, или более старой
    ja: ドライバーはそのままにして、`nvidia-smi` に表示される CUDA バージョン以前向けのビルドをインストールする
    zh: 保留驱动，安装面向 `nvidia-smi` 所示 CUDA 版本或更低版本的构建
  - en: if the failing kernel is an extension's, rebuild it with its target set to this card
    ru: если падает ядро из расширения, пересоберите его, указав целью эту карту
    ja: 失敗するのが拡張のカーネルなら、対象をこの GPU にしてビルドし直す
    zh: 如果出错的核函数来自扩展，以这块显卡为目标重新构建它
  - en: rebuild on this machine for its own card
    ru: пересоберите на этой машине под её карту
    ja: このマシンで、搭載 GPU 向けにビルドし直す
    zh: 在本机上针对它的显卡重新构建
  - en: if you compiled the failing code, compile it again for this card (`nvcc -arch=sm_XY` for compute capability X.Y)
    ru: если падающий код компилировали вы, перекомпилируйте его для этой карты (`nvcc -arch=sm_XY` для compute capability X.Y)
    ja: 失敗するコードを自分でコンパイルしたなら、この GPU 向けにコンパイルし直す（Compute Capability X.Y なら `nvcc -arch=sm_XY`）
    zh: 如果出错的代码是你自己编译的，为这块显卡重新编译（计算能力 X.Y 用 `nvcc -arch=sm_XY`）
  - en: use float16 or float32 instead of bfloat16 or FP8, and standard attention instead of FlashAttention
    ru: используйте float16 или float32 вместо bfloat16 или FP8 и обычное внимание вместо FlashAttention
    ja: bfloat16 や FP8 の代わりに float16 か float32 を、FlashAttention の代わりに標準のアテンションを使う
    zh: 用 float16 或 float32 代替 bfloat16 或 FP8，用标准注意力代替 FlashAttention
  - en: choose a compute type that the card has
    ru: выберите тип вычислений, который есть у карты
    ja: GPU が対応する演算型を選ぶ
    zh: 选择显卡支持的计算类型
  - en: start vLLM with `--dtype half`, and without a quantisation that the card lacks
    ru: запустите vLLM с `--dtype half` и без квантования, которого нет у карты
    ja: vLLM を `--dtype half` で起動し、GPU が対応しない量子化は使わない
    zh: 用 `--dtype half` 启动 vLLM，且不要使用显卡不支持的量化
  - en: use `torch.float16` instead of bfloat16 or FP8, `attn_implementation="sdpa"` instead of FlashAttention, and no `torch.compile`
    ru: используйте `torch.float16` вместо bfloat16 или FP8, `attn_implementation="sdpa"` вместо FlashAttention и откажитесь от `torch.compile`
    ja: bfloat16 や FP8 の代わりに `torch.float16` を、FlashAttention の代わりに `attn_implementation="sdpa"` を使い、`torch.compile` は使わない
    zh: 用 `torch.float16` 代替 bfloat16 或 FP8，用 `attn_implementation="sdpa"` 代替 FlashAttention，并且不用 `torch.compile`
  - en: run on a newer card
    ru: запустите на более новой карте
    ja: より新しい GPU で実行する
    zh: 在更新的显卡上运行
  - en: install the package's CUDA build in place of this one
    ru: установите вместо этой сборки пакета сборку с CUDA
    ja: パッケージを CUDA 版に入れ替える
    zh: 安装该包的 CUDA 版本来替换当前版本
  - en: for NCCL, install PyTorch in WSL2
    ru: чтобы получить NCCL, установите PyTorch в WSL2
    ja: NCCL を使うには、WSL2 に PyTorch をインストールする
    zh: 要使用 NCCL，请在 WSL2 中安装 PyTorch
  - en: "keep only the GPU package, since the two overwrite each other: {plan}"
    ru: "оставьте только пакет для GPU, так как они перезаписывают друг друга: {plan}"
    ja: "2 つは互いに上書きするため、GPU 版のパッケージだけを残す: {plan}"
    zh: 两个包会互相覆盖，所以只保留 GPU 版：{plan}
  - en: replace it with a CUDA build; on that machine, this prints the command
    ru: замените его сборкой с CUDA; команду для этого на той машине выведет
    ja: CUDA 版に入れ替える。そのマシンで次を実行すると、コマンドが表示される
    zh: 换成 CUDA 版本；在那台机器上运行下面这条可得到安装命令
  - en: add its CUDA plugin, which is for Linux and WSL2; this prints the command
    ru: добавьте его плагин CUDA, который есть для Linux и WSL2; команду для этого выведет
    ja: CUDA プラグイン（Linux と WSL2 用）を追加する。次を実行すると、コマンドが表示される
    zh: 添加它的 CUDA 插件（适用于 Linux 和 WSL2）；运行下面这条可得到安装命令
  - en: depend on `onnxruntime_gpu` in place of `onnxruntime`
    ru: укажите зависимость `onnxruntime_gpu` вместо `onnxruntime`
    ja: 依存関係を `onnxruntime` から `onnxruntime_gpu` に変える
    zh: 依赖 `onnxruntime_gpu` 而不是 `onnxruntime`
  - en: build it again with `-DGGML_CUDA=ON` (for the Python package, in `CMAKE_ARGS`)
    ru: пересоберите с `-DGGML_CUDA=ON` (для пакета Python укажите это в `CMAKE_ARGS`)
    ja: "`-DGGML_CUDA=ON` を付けてビルドし直す（Python パッケージでは `CMAKE_ARGS` に指定）"
    zh: 加上 `-DGGML_CUDA=ON` 重新构建（Python 包则写在 `CMAKE_ARGS` 中）
  - en: install `paddlepaddle-gpu` in place of `paddlepaddle`
    ru: установите `paddlepaddle-gpu` вместо `paddlepaddle`
    ja: "`paddlepaddle` の代わりに `paddlepaddle-gpu` をインストールする"
    zh: 安装 `paddlepaddle-gpu` 来替换 `paddlepaddle`
  - en: use the gloo backend, or run under Linux or WSL2, where PyTorch has NCCL
    ru: используйте бэкенд gloo или запускайте в Linux или WSL2, где в PyTorch есть NCCL
    ja: gloo バックエンドを使うか、PyTorch に NCCL がある Linux か WSL2 で実行する
    zh: 使用 gloo 后端，或在 PyTorch 带有 NCCL 的 Linux 或 WSL2 下运行
  - en: the CUDA that this release asks for predates the card, so {plan}
    ru: CUDA, которая нужна этой версии, старше карты, поэтому {plan}
    ja: このリリースが要求する CUDA は GPU より古いため、{plan}
    zh: 此版本要求的 CUDA 比显卡还旧，因此请{plan}
  - en: "{plan}; these belong together: {tensorflow-pairing}"
    ru: "{plan}; друг к другу подходят: {tensorflow-pairing}"
    ja: "{plan}。対応する組み合わせ: {tensorflow-pairing}"
    zh: "{plan}；配套的版本是：{tensorflow-pairing}"
  - en: install the wheel that holds `{library}`, in the release that this PyTorch was built with
    ru: установите wheel с `{library}` той версии, с которой собран этот PyTorch
    ja: "`{library}` を含む wheel を、この PyTorch のビルド時と同じリリースでインストールする"
    zh: 安装包含 `{library}` 的 wheel，版本与此 PyTorch 构建时所用的一致
  - en: use a newer release of the framework; the CUDA that this one asks for predates the card
    ru: возьмите более новую версию фреймворка; CUDA, которая нужна этой, старше карты
    ja: フレームワークの新しいリリースを使う。今のリリースが要求する CUDA は GPU より古い
    zh: 使用更新版本的框架；当前版本要求的 CUDA 比显卡还旧
  - en: let pip install the CUDA libraries that this TensorFlow needs
    ru: установите через pip библиотеки CUDA, нужные этому TensorFlow
    ja: この TensorFlow に必要な CUDA ライブラリを pip でインストールする
    zh: 让 pip 安装此 TensorFlow 所需的 CUDA 库
  - en: "install the versions that belong together: {tensorflow-pairing}"
    ru: "установите подходящие друг к другу версии: {tensorflow-pairing}"
    ja: "対応する組み合わせのバージョンをインストールする: {tensorflow-pairing}"
    zh: 安装配套的版本：{tensorflow-pairing}
  - en: "JAX has no CUDA build for native Windows: install it in WSL2"
    ru: "у JAX нет сборки с CUDA для обычной Windows: установите его в WSL2"
    ja: JAX にはネイティブ Windows 向けの CUDA 版がないため、WSL2 にインストールする
    zh: JAX 没有适用于原生 Windows 的 CUDA 版本：请在 WSL2 中安装
  - en: let pip install the CUDA libraries that JAX needs; on that machine, this prints the command
    ru: установите через pip библиотеки CUDA, нужные JAX; команду для этого на той машине выведет
    ja: JAX に必要な CUDA ライブラリを pip でインストールする。そのマシンで次を実行すると、コマンドが表示される
    zh: 让 pip 安装 JAX 所需的 CUDA 库；在那台机器上运行下面这条可得到安装命令
  - en: install the CUDA or cuDNN release that provides `{library}`, which another major version does not replace; on that machine, this says what asks for it and prints the command
    ru: установите версию CUDA или cuDNN, в которой есть `{library}` (другая мажорная версия её не заменит); кто её запрашивает и какая нужна команда, на той машине покажет
    ja: "`{library}` を提供する CUDA または cuDNN のリリースをインストールする（別のメジャーバージョンでは代用できない）。そのマシンで次を実行すると、要求元とコマンドが表示される"
    zh: 安装提供 `{library}` 的 CUDA 或 cuDNN 版本（其他主版本不能替代）；在那台机器上运行下面这条，可看到是谁需要它以及安装命令
  - en: install the CUDA or cuDNN release that provides `{library}`; another major version does not replace it, and renaming one breaks things later
    ru: установите версию CUDA или cuDNN, в которой есть `{library}`; другая мажорная версия её не заменит, а переименование позже приведёт к сбоям
    ja: "`{library}` を提供する CUDA または cuDNN のリリースをインストールする。別のメジャーバージョンでは代用できず、名前を変えて使うと後で問題が起きる"
    zh: 安装提供 `{library}` 的 CUDA 或 cuDNN 版本；其他主版本不能替代，改名使用会在之后出问题
  - en: install exactly the CUDA and cuDNN releases that this build was made for
    ru: установите именно те версии CUDA и cuDNN, для которых сделана эта сборка
    ja: このビルドの対象とまったく同じリリースの CUDA と cuDNN をインストールする
    zh: 安装与此构建完全对应的 CUDA 和 cuDNN 版本
  - en: if the library is installed, put its folder on the loader's path
    ru: если библиотека установлена, добавьте её папку в путь поиска загрузчика
    ja: ライブラリがインストール済みなら、そのフォルダーをローダーの検索パスに追加する
    zh: 如果该库已安装，把它的目录加入加载器的搜索路径
  - en: find the file that is loaded (the first listed), read its real version under Properties, Details, and remove it if it is a renamed copy
    ru: найдите загружаемый файл (первый в списке), посмотрите его настоящую версию в "Свойства", "Подробно" и удалите, если это переименованная копия
    ja: ロードされるファイル（一覧の先頭）を探し、「プロパティ」の「詳細」で実際のバージョンを確認して、名前を変えたコピーなら削除する
    zh: 找到被加载的文件（列出的第一个），在“属性”的“详细信息”中查看真实版本，若是改名的副本就删除它
  - en: see which file the name leads to, and remove the link if it points at another release
    ru: посмотрите, к какому файлу ведёт это имя, и удалите ссылку, если она указывает на другую версию
    ja: その名前がどのファイルを指すか調べ、別のリリースへのリンクなら削除する
    zh: 查看该名称指向哪个文件，若链接指向另一版本就删除它
  - en: "{plan}, and remove other copies; these belong together: {tensorflow-pairing}"
    ru: "{plan} и удалите другие копии; друг к другу подходят: {tensorflow-pairing}"
    ja: "{plan}。他のコピーは削除する。対応する組み合わせ: {tensorflow-pairing}"
    zh: "{plan}，并删除其他副本；配套的版本是：{tensorflow-pairing}"
  - en: put back the NVIDIA wheels that this PyTorch was built with
    ru: верните те wheel-пакеты NVIDIA, с которыми собран этот PyTorch
    ja: この PyTorch のビルド時と同じ NVIDIA の wheel に戻す
    zh: 装回此 PyTorch 构建时所用的 NVIDIA wheel
  - en: install cuDNN {wanted-cudnn} or a later one of the same major version, and remove the older copy
    ru: установите cuDNN {wanted-cudnn} или новее в пределах той же мажорной версии и удалите старую копию
    ja: cuDNN {wanted-cudnn} か、同じメジャーバージョンのより新しいものをインストールし、古いコピーを削除する
    zh: 安装 cuDNN {wanted-cudnn} 或同一主版本中更新的版本，并删除旧副本
  - en: "use versions that belong together: {tensorflow-pairing}"
    ru: "используйте подходящие друг к другу версии: {tensorflow-pairing}"
    ja: "対応する組み合わせのバージョンを使う: {tensorflow-pairing}"
    zh: 使用配套的版本：{tensorflow-pairing}
  - en: make a fresh environment, in which no other package has changed PyTorch's NVIDIA libraries
    ru: создайте чистое окружение, где другие пакеты не меняли библиотеки NVIDIA из PyTorch
    ja: PyTorch の NVIDIA ライブラリが他のパッケージに変更されていない、新しい環境を作る
    zh: 新建一个干净的环境，确保 PyTorch 的 NVIDIA 库没有被其他包改动
  - en: install exactly the CUDA and cuDNN releases that this build was made for, best in a fresh environment
    ru: установите именно те версии CUDA и cuDNN, для которых сделана эта сборка, лучше в чистом окружении
    ja: このビルドの対象とまったく同じリリースの CUDA と cuDNN を、できれば新しい環境にインストールする
    zh: 安装与此构建完全对应的 CUDA 和 cuDNN 版本，最好装在干净的环境中
  - en: stop a system CUDA from hiding the environment's own libraries
    ru: не давайте системной CUDA заслонять собственные библиотеки окружения
    ja: システムの CUDA が環境のライブラリを隠さないようにする
    zh: 不让系统的 CUDA 遮蔽环境自己的库
  - en: take other CUDA and cuDNN folders off `PATH`
    ru: уберите другие папки CUDA и cuDNN из `PATH`
    ja: 他の CUDA や cuDNN のフォルダーを `PATH` から外す
    zh: 从 `PATH` 中移除其他 CUDA 和 cuDNN 目录
  - en: load the environment's own C++ library first; for a missing `GLIBC_` version, use a newer system or container
    ru: загружайте сначала библиотеку C++ из окружения; если не хватает версии `GLIBC_`, нужна более новая система или контейнер
    ja: 環境の C++ ライブラリを先にロードする。`GLIBC_` のバージョンが足りない場合は、新しいシステムかコンテナーを使う
    zh: 先加载环境自己的 C++ 库；若缺的是某个 `GLIBC_` 版本，请使用更新的系统或容器
  - en: build the extension against the framework that is installed now, putting its package name in place of NAME
    ru: соберите расширение под установленный сейчас фреймворк, подставив имя его пакета вместо NAME
    ja: 今インストールされているフレームワークに対して拡張をビルドする（NAME をパッケージ名に置き換える）
    zh: 针对当前安装的框架构建该扩展，把 NAME 换成它的包名
  - en: build `{part}` against the PyTorch that is installed now
    ru: соберите `{part}` под установленный сейчас PyTorch
    ja: 今インストールされている PyTorch に対して `{part}` をビルドする
    zh: 针对当前安装的 PyTorch 构建 `{part}`
  - en: install a release of `{part}` that was made for this TensorFlow
    ru: установите версию `{part}`, сделанную для этого TensorFlow
    ja: この TensorFlow 向けのリリースの `{part}` をインストールする
    zh: 安装为此 TensorFlow 制作的 `{part}` 版本
  - en: install the framework and its add-ons in one command, in releases made for each other
    ru: установите фреймворк и его дополнения одной командой, в совместимых версиях
    ja: フレームワークとアドオンを、互いに対応するリリースで 1 つのコマンドでインストールする
    zh: 用一条命令安装框架及其附加包，版本须相互配套
  - en: if it is torchvision or torchaudio, {plan}
    ru: если это torchvision или torchaudio, {plan}
    ja: torchvision か torchaudio なら、{plan}
    zh: 如果是 torchvision 或 torchaudio，{plan}
  - en: build the engine again on this machine, with this TensorRT, and delete cached engines
    ru: пересоберите движок на этой машине с этим TensorRT и удалите кэшированные движки
    ja: このマシンのこの TensorRT でエンジンをビルドし直し、キャッシュ済みのエンジンを削除する
    zh: 在本机上用此 TensorRT 重新构建引擎，并删除缓存的引擎
  - en: install the CUDA compiler of the same release as the build, and make it the one that is found
    ru: установите компилятор CUDA той же версии, что у сборки, и сделайте так, чтобы находился именно он
    ja: ビルドと同じリリースの CUDA コンパイラーをインストールし、それが使われるようにする
    zh: 安装与构建版本相同的 CUDA 编译器，并确保找到的是它
  - en: install the CUDA Toolkit of the same release as the build, and set `CUDA_PATH` to its folder
    ru: установите CUDA Toolkit той же версии, что у сборки, и укажите его папку в `CUDA_PATH`
    ja: ビルドと同じリリースの CUDA Toolkit をインストールし、`CUDA_PATH` にそのフォルダーを設定する
    zh: 安装与构建版本相同的 CUDA Toolkit，并把 `CUDA_PATH` 设为它的目录
  - en: tell XLA which folder holds `nvvm/libdevice` and `bin/ptxas`
    ru: укажите XLA папку, в которой лежат `nvvm/libdevice` и `bin/ptxas`
    ja: "`nvvm/libdevice` と `bin/ptxas` があるフォルダーを XLA に指定する"
    zh: 告诉 XLA 哪个目录包含 `nvvm/libdevice` 和 `bin/ptxas`
  - en: install a C and C++ compiler, Ninja and Python's headers
    ru: установите компилятор C и C++, Ninja и заголовочные файлы Python
    ja: C と C++ のコンパイラー、Ninja、Python のヘッダーをインストールする
    zh: 安装 C 和 C++ 编译器、Ninja 以及 Python 头文件
  - en: install Visual Studio's C++ build tools, and run from its x64 Native Tools prompt
    ru: установите средства сборки C++ из Visual Studio и запускайте из командной строки x64 Native Tools
    ja: Visual Studio の C++ ビルドツールをインストールし、x64 Native Tools プロンプトから実行する
    zh: 安装 Visual Studio 的 C++ 生成工具，并在其 x64 Native Tools 命令提示符中运行
  - en: build with a compiler version that this CUDA accepts (name it in `CC` and `CXX`, or with `nvcc -ccbin`), or with a newer CUDA
    ru: собирайте версией компилятора, которую принимает эта CUDA (укажите её в `CC` и `CXX` или через `nvcc -ccbin`), либо более новой CUDA
    ja: この CUDA が対応するバージョンのコンパイラー（`CC` と `CXX`、または `nvcc -ccbin` で指定）か、新しい CUDA でビルドする
    zh: 用此 CUDA 接受的编译器版本构建（在 `CC` 和 `CXX` 中指定，或用 `nvcc -ccbin`），或改用更新的 CUDA
  - en: install a build made without those instructions, or compile on this machine; in a virtual machine, pass the host's CPU type through
    ru: установите сборку без этих инструкций или скомпилируйте на этой машине; в виртуальной машине пробросьте тип CPU хоста
    ja: それらの命令を使わないビルドをインストールするか、このマシンでコンパイルする。仮想マシンではホストの CPU タイプをパススルーする
    zh: 安装不使用这些指令的构建，或在本机上编译；在虚拟机中则直通主机的 CPU 类型
  - en: install NVIDIA's Windows driver on the host, and no driver inside WSL
    ru: установите драйвер NVIDIA для Windows на хосте, а внутри WSL драйвер не ставьте
    ja: ホストに NVIDIA の Windows 用ドライバーをインストールし、WSL 内にはドライバーを入れない
    zh: 在主机上安装 NVIDIA 的 Windows 驱动，WSL 内不要安装驱动
  - en: if the machine has an NVIDIA card, install its driver from nvidia.com/drivers and restart
    ru: если в машине есть карта NVIDIA, установите её драйвер с nvidia.com/drivers и перезагрузитесь
    ja: マシンに NVIDIA の GPU があれば、nvidia.com/drivers からドライバーをインストールして再起動する
    zh: 如果本机有 NVIDIA 显卡，从 nvidia.com/drivers 安装驱动并重启
  - en: if `lspci` lists an NVIDIA card, install your distribution's driver (on Ubuntu, `sudo ubuntu-drivers install`) and reboot; in a hosted notebook, choose a GPU runtime
    ru: если `lspci` показывает карту NVIDIA, установите драйвер из своего дистрибутива (в Ubuntu `sudo ubuntu-drivers install`) и перезагрузитесь; в облачном ноутбуке выберите среду с GPU
    ja: "`lspci` に NVIDIA の GPU が表示されるなら、ディストリビューションのドライバーをインストールして（Ubuntu では `sudo ubuntu-drivers install`）再起動する。クラウドのノートブックでは GPU ランタイムを選ぶ"
    zh: 如果 `lspci` 列出了 NVIDIA 显卡，安装发行版提供的驱动（Ubuntu 上用 `sudo ubuntu-drivers install`）并重启；在线 notebook 中请选择 GPU 运行时
  - en: if the driver is installed, load it and read why that fails; Secure Boot and a kernel update are the usual reasons
    ru: если драйвер установлен, загрузите его и прочитайте, почему это не удаётся; обычно виноваты Secure Boot или обновление ядра
    ja: ドライバーがインストール済みなら、ロードして失敗の理由を読む。Secure Boot やカーネルの更新がよくある原因
    zh: 如果驱动已安装，加载它并查看失败原因；常见原因是 Secure Boot 和内核更新
  - en: take every `stubs` folder off `LD_LIBRARY_PATH`; those files are only for linking
    ru: уберите все папки `stubs` из `LD_LIBRARY_PATH`; эти файлы нужны только для компоновки
    ja: "`stubs` フォルダーをすべて `LD_LIBRARY_PATH` から外す。それらはリンク専用のファイル"
    zh: 从 `LD_LIBRARY_PATH` 中移除所有 `stubs` 目录；那些文件仅供链接使用
  - en: update the NVIDIA driver to {needed-driver} or newer
    ru: обновите драйвер NVIDIA до {needed-driver} или новее
    ja: NVIDIA ドライバーを {needed-driver} 以降に更新する
    zh: 把 NVIDIA 驱动更新到 {needed-driver} 或更高版本
  - en: update the NVIDIA driver
    ru: обновите драйвер NVIDIA
    ja: NVIDIA ドライバーを更新する
    zh: 更新 NVIDIA 驱动
  - en: update the NVIDIA driver to {ptx-driver} or newer
    ru: обновите драйвер NVIDIA до {ptx-driver} или новее
    ja: NVIDIA ドライバーを {ptx-driver} 以降に更新する
    zh: 把 NVIDIA 驱动更新到 {ptx-driver} 或更高版本
  - en: update the NVIDIA driver to {paired-driver} or newer
    ru: обновите драйвер NVIDIA до {paired-driver} или новее
    ja: NVIDIA ドライバーを {paired-driver} 以降に更新する
    zh: 把 NVIDIA 驱动更新到 {paired-driver} 或更高版本
  - en: update the NVIDIA driver, until `nvidia-smi` shows a CUDA version at least as new as the build's
    ru: обновите драйвер NVIDIA так, чтобы `nvidia-smi` показывал версию CUDA не ниже, чем у сборки
    ja: "`nvidia-smi` に表示される CUDA のバージョンがビルドのもの以上になるよう、NVIDIA ドライバーを更新する"
    zh: 更新 NVIDIA 驱动，直到 `nvidia-smi` 显示的 CUDA 版本不低于构建的版本
  - en: reboot, so that the driver starts afresh; nothing needs to be reinstalled
    ru: перезагрузитесь, чтобы драйвер запустился заново; переустанавливать ничего не нужно
    ja: 再起動してドライバーを読み込み直す。再インストールは不要
    zh: 重启以重新加载驱动；无需重装任何东西
  - en: if a reboot does not help, remove the second copy of the driver's libraries (a `cuda-compat` package, or a driver installed inside the container)
    ru: если перезагрузка не помогла, удалите вторую копию библиотек драйвера (пакет `cuda-compat` или драйвер, установленный внутри контейнера)
    ja: 再起動で直らなければ、ドライバーのライブラリの 2 つ目のコピー（`cuda-compat` パッケージや、コンテナー内に入れたドライバー）を削除する
    zh: 若重启无效，删除驱动库的第二份副本（`cuda-compat` 包，或装在容器内的驱动）
  - en: stop programs that use the GPU, then reload the driver's memory module
    ru: остановите программы, использующие GPU, и перезагрузите модуль памяти драйвера
    ja: GPU を使うプログラムを止めてから、ドライバーのメモリモジュールをロードし直す
    zh: 停止使用 GPU 的程序，然后重新加载驱动的内存模块
  - en: start Fabric Manager, which must be the same version as the driver
    ru: запустите Fabric Manager; его версия должна совпадать с версией драйвера
    ja: Fabric Manager を起動する。バージョンはドライバーと同じである必要がある
    zh: 启动 Fabric Manager，其版本必须与驱动相同
  - en: give your user access to `/dev/nvidia*` (usually through the `video` group, then log in again); under SELinux, allow the container to use devices
    ru: дайте своему пользователю доступ к `/dev/nvidia*` (обычно через группу `video`, затем войдите заново); при SELinux разрешите контейнеру использовать устройства
    ja: ユーザーに `/dev/nvidia*` へのアクセス権を与える（通常は `video` グループに追加してログインし直す）。SELinux では、コンテナーにデバイスの使用を許可する
    zh: 授予你的用户访问 `/dev/nvidia*` 的权限（通常是加入 `video` 组后重新登录）；在 SELinux 下，允许容器使用设备
  - en: give the container the GPU, with the NVIDIA Container Toolkit installed on the host
    ru: выдайте контейнеру GPU, установив на хосте NVIDIA Container Toolkit
    ja: ホストに NVIDIA Container Toolkit を入れたうえで、コンテナーに GPU を渡す
    zh: 在主机上装好 NVIDIA Container Toolkit，并把 GPU 分配给容器
  - en: update the Windows driver, then run `wsl --update` and `wsl --shutdown`; install no driver inside WSL
    ru: обновите драйвер Windows, затем выполните `wsl --update` и `wsl --shutdown`; внутри WSL драйвер не ставьте
    ja: Windows のドライバーを更新してから、`wsl --update` と `wsl --shutdown` を実行する。WSL 内にはドライバーを入れない
    zh: 更新 Windows 驱动，然后运行 `wsl --update` 和 `wsl --shutdown`；WSL 内不要安装驱动
  - en: "run the pod with `runtimeClassName: nvidia` and a `nvidia.com/gpu` limit, on a node with the NVIDIA Container Toolkit"
    ru: "запустите под с `runtimeClassName: nvidia` и лимитом `nvidia.com/gpu` на узле с NVIDIA Container Toolkit"
    ja: "NVIDIA Container Toolkit のあるノードで、`runtimeClassName: nvidia` と `nvidia.com/gpu` の上限を指定して Pod を実行する"
    zh: "在装有 NVIDIA Container Toolkit 的节点上，用 `runtimeClassName: nvidia` 和 `nvidia.com/gpu` 限额运行 pod"
  - en: restart the container; to stop it recurring, pass the GPU through CDI or name the `/dev/nvidia*` nodes with `--device`
    ru: перезапустите контейнер; чтобы это не повторялось, передавайте GPU через CDI или перечислите узлы `/dev/nvidia*` в `--device`
    ja: コンテナーを再起動する。再発を防ぐには、GPU を CDI で渡すか、`/dev/nvidia*` のノードを `--device` で指定する
    zh: 重启容器；为避免复发，通过 CDI 传入 GPU，或用 `--device` 指定 `/dev/nvidia*` 节点
  - en: use only cards that `nvidia-smi -L` lists, and no more ranks than cards; those in `CUDA_VISIBLE_DEVICES` are renumbered from 0
    ru: используйте только карты из списка `nvidia-smi -L` и не больше рангов, чем карт; карты из `CUDA_VISIBLE_DEVICES` нумеруются заново с 0
    ja: "`nvidia-smi -L` に表示される GPU だけを使い、ランク数を GPU の数以下にする。`CUDA_VISIBLE_DEVICES` で指定した GPU は 0 から番号が振り直される"
    zh: 只使用 `nvidia-smi -L` 列出的显卡，rank 数不要多于显卡数；`CUDA_VISIBLE_DEVICES` 中的显卡会从 0 重新编号
  - en: make the card visible, and take out any line of the script that sets this variable
    ru: сделайте карту видимой и уберите из скрипта строки, которые задают эту переменную
    ja: GPU が見えるようにし、この変数を設定している行をスクリプトから取り除く
    zh: 让显卡可见，并删去脚本中设置此变量的行
  - en: stop the process that owns the card, or let several share it (this needs administrator rights)
    ru: остановите процесс, владеющий картой, или разрешите её совместное использование (нужны права администратора)
    ja: GPU を占有しているプロセスを止めるか、複数のプロセスで共有できるようにする（管理者権限が必要）
    zh: 停止独占显卡的进程，或允许多个进程共用它（需要管理员权限）
  - en: as administrator, give kernels 60 seconds instead of 2, then restart
    ru: от имени администратора дайте ядрам 60 секунд вместо 2 и перезагрузитесь
    ja: 管理者として、カーネルの制限時間を 2 秒から 60 秒に延ばして再起動する
    zh: 以管理员身份把核函数的时限从 2 秒改为 60 秒，然后重启
  - en: compute on a card that drives no display, or set `Option "Interactive" "0"` in the X configuration
    ru: считайте на карте без подключённого дисплея или задайте `Option "Interactive" "0"` в конфигурации X
    ja: 画面表示に使っていない GPU で計算するか、X の設定に `Option "Interactive" "0"` を指定する
    zh: 在不负责显示的显卡上计算，或在 X 配置中设置 `Option "Interactive" "0"`
  - en: take the card out of use and power-cycle the machine; if it recurs, send `nvidia-bug-report.sh` output to whoever looks after the hardware
    ru: выведите карту из работы, выключите и включите машину; если это повторится, отправьте вывод `nvidia-bug-report.sh` тем, кто отвечает за оборудование
    ja: その GPU の使用をやめ、マシンの電源を入れ直す。再発したら、`nvidia-bug-report.sh` の出力をハードウェアの管理者に送る
    zh: 停用这块显卡并给机器断电重启；若再次出现，把 `nvidia-bug-report.sh` 的输出发给硬件维护人员
  - en: power off, reseat the card and its power cables, and check the power supply and cooling; a lower limit (`nvidia-smi -pl`) shows whether power is the cause
    ru: выключите питание, переподключите карту и её кабели питания, проверьте блок питания и охлаждение; пониженный лимит (`nvidia-smi -pl`) покажет, в питании ли дело
    ja: 電源を切ってカードと電源ケーブルを挿し直し、電源ユニットと冷却を確認する。電力上限を下げると（`nvidia-smi -pl`）、電力が原因かどうか分かる
    zh: 断电后重新插好显卡及其电源线，并检查电源和散热；调低功耗上限（`nvidia-smi -pl`）可判断是否是供电问题
  - en: meanwhile, run on another card or node
    ru: а пока запускайте на другой карте или узле
    ja: それまでは、別の GPU かノードで実行する
    zh: 在此期间，改在其他显卡或节点上运行
