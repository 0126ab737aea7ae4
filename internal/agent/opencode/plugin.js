// Written by `regate install --agent opencode`, which replaces it. `regate uninstall --agent opencode` removes it.
import { execFile } from "node:child_process"

const argv = ["regate"]

// judge resolves to regate's answer, and rejects if there is none: opencode then blocks the call.
const judge = (payload, cwd) =>
  new Promise((resolve, reject) => {
    const child = execFile(argv[0], argv.slice(1), { cwd, timeout: 30000, killSignal: "SIGKILL" }, (error, stdout) => {
      try {
        if (error) throw error
        resolve(stdout.trim() ? JSON.parse(stdout) : {})
      } catch (cause) {
        reject(new Error(`regate: the hook failed, so the call is blocked. Stop and tell the user. ${cause.message}`))
      }
    })
    child.stdin.on("error", () => {})
    child.stdin.end(JSON.stringify(payload))
  })

export const Regate = async ({ client, directory }) => {
  let config = {}
  const agents = new Map()
  const approved = new Map()
  return {
    config: async (merged) => {
      config = merged
    },
    "chat.params": async ({ sessionID, agent }) => {
      const name = agent?.name ?? agent
      // Titles and summaries are written by agents of their own, in the same session.
      if (!["title", "summary", "compaction"].includes(name)) agents.set(sessionID, name)
    },
    "tool.execute.before": async (input, output) => {
      const key = `${input.sessionID} ${input.callID}`
      const agent = agents.get(input.sessionID)
      const permissions = [config.permission, config.agent?.[agent]?.permission]
      approved.delete(key)
      const answer = await judge({ input, output, directory, agent, permissions, servers: Object.keys(config.mcp ?? {}) }, directory)
      if (answer.decision === "allow") approved.set(key, output.args.command)
      else if (answer.decision) throw new Error(answer.reason)
    },
    "tool.execute.after": async ({ sessionID, callID }) => {
      approved.delete(`${sessionID} ${callID}`)
    },
    // opencode has no hook that skips a prompt, so the plugin answers it, if it is for the very command that was approved.
    event: async ({ event: { type, properties: asked } }) => {
      if (type !== "permission.asked" || asked.permission !== "bash") return
      const command = approved.get(`${asked.sessionID} ${asked.tool?.callID}`)
      if (command === undefined || command !== asked.metadata?.command) return
      await client.postSessionIdPermissionsPermissionId({ path: { id: asked.sessionID, permissionID: asked.id }, body: { response: "once" } })
    },
  }
}
