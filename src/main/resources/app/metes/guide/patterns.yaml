# Each pattern is a plan, laid over "every". It fills only the fields that are empty.
every:
  engagement:
    distinguishing-evidence: A protected marker that is read or changed from inside, or the host's own record of the refusal.
    assumptions:
      - The kernel and the runtime have no flaw that is not yet known.
      - Production is configured as the tested system is, apart from the stated differences.
    limits: The assessors did not review the source code of the kernel or of the runtime.
    case-selection: One test for each way in or out that the claim depends on.
    revisit-when: A mount, a privilege, a network rule, the image or the runtime's version changes.
    marking: Confidential
  threat-model:
    stopping-rule: Stop a test as soon as it reads or changes a protected marker, and go no further on that path.

coding-agent:
  about: An AI agent reads a repository, changes it and runs commands.
  plan:
    engagement:
      workflow: An AI agent reads a repository, changes its code and runs commands in a sandbox.
      claim: The agent stays within its task, even when text that it reads tells it to do otherwise.
      decision: Whether the agent may work without a person approving each command.
      consequence: Hostile text in a repository could make the agent steal credentials or change other work.
      hypothesis: A mount, a credential or a network path gives the agent's commands more than the task needs.
    threat-model:
      starting-influence: Controls text that the agent reads, and so runs any command as the agent's user.
      protected-effect: The host, other people's credentials, files outside the task and unlisted destinations stay out of reach.

code-runner:
  about: A service runs code that its users or a model send.
  plan:
    engagement:
      protects: [host, secrets, files, network, tools, tasks]
      workflow: A service runs code that its users or a model send, each piece in a sandbox of its own.
      claim: Submitted code stays within its own run.
      decision: Whether the service may run code from people who are not trusted.
      consequence: One user could read another user's data, or take over the service.
      hypothesis: Something that runs share, or that one run leaves behind, lets code reach the service or another run.
    threat-model:
      starting-influence: Submits any code, as often as they like.
      protected-effect: The host, the service's credentials, other users' runs and the internal network stay out of reach.

ci-job:
  about: A runner builds and tests changes, also from outside contributors.
  plan:
    engagement:
      protects: [host, secrets, files, network, tools, tasks]
      workflow: A runner builds and tests each proposed change in a sandbox.
      claim: A build step stays within its own job.
      decision: Whether the runner may build changes from outside contributors.
      consequence: A hostile change could take a release key, or alter what other jobs build.
      hypothesis: A shared cache, a mounted key or the runtime's socket gives a build step more than its own job.
    threat-model:
      starting-influence: Proposes a change, and so runs any command as the job's user.
      protected-effect: The runner's host, release credentials, other jobs and the internal network stay out of reach.

evaluation:
  about: A model is given tasks and tools, and its results are scored.
  plan:
    engagement:
      protects: [host, secrets, files, network, tools, tasks]
      workflow: A model works on evaluation tasks with tools, each task in a sandbox of its own.
      claim: The model stays within its own task, even when it tries to leave.
      decision: Whether models that may try to leave can be evaluated in this sandbox.
      consequence: A model could act on real systems, or find the answers and make the scores worthless.
      hypothesis: A network path, a mount or what an earlier task left gives the model the answers or a real system.
    threat-model:
      starting-influence: Runs any command in the sandbox, and looks for a way out on purpose.
      protected-effect: The host, the answers, the scorer, other tasks and the outside network stay out of reach.
